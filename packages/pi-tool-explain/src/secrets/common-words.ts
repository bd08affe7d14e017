import { setOf } from "../shell/patterns.ts";

let words: ReadonlySet<string> | undefined;

/** Whether a word is so usual in commands and code that it tells what they do, and could keep nothing secret. */
export function isCommonWord(word: string): boolean {
	words ??= setOf(
		"abort apply archive attach backup bench branch build cancel change check checkout clean clear click clone close",
		"commit compare compile compose configure connect convert count create debug decode decrypt delete deploy describe",
		"destroy disable download enable encode encrypt export extract fetch filter flush format generate import insert",
		"inspect install invoke login logout merge migrate mount parse print prune publish query refresh release reload",
		"remove rename render replace report reset restart restore resume revert rollback search select serve setup start",
		"submit switch uninstall update upgrade upload validate verify watch write",
		"account address array assets base64 batch binary block boolean bucket buffer button cache class client cluster",
		"color column command compute config container content context coverage daemon database device directory domain",
		"email entry error errors event events field files float folder function group header health history image images",
		"index input instance instances integer items label latest length level limit lines message method model module",
		"network number object option output package password patch plugin process profile project proxy queue region",
		"request response result route schema script secret server service session sha256 shell source stack state stats",
		"status stderr stdin stdout storage store string style system table target tests title token total types users",
		"description username value version volume warning worker workspace",
		"active ascii custom default development empty failed false global hidden ignore inherit invalid large local",
		"localhost missing other passed pending private production public ready remote right running second small staging",
		"strict success undefined unknown valid verbose",
		"errexit nounset pipefail authorization bearer",
		"about after again before every first their there these until where which while",
		"darwin docker dynamodb lambda linux mysql nginx postgres python python3 redis s3api sqlite ubuntu win32 windows",
	);
	return words.has(word.toLowerCase());
}
