/** Tells the everyday utilities, whose work is known, from programs that may do anything. */
import { type Invocation, patterns, setOf } from "./patterns.ts";

/** Programs that print files, or pass on what they are given. */
export const PRINTERS = patterns([
	"cat|bat|nl|tac|head|tail|less|more|sed|awk|jq|yq|sort|uniq|cut|tr|column|tee|strings|xxd|od|zcat|diff|cmp",
	"grep|egrep|fgrep|zgrep|rg|ag|ack",
	"git status|diff|log|show|blame|grep|cat-file",
]);
export const LOG_PRINTERS = patterns([
	"journalctl|dmesg|curl|wget|tmux|screen|man",
	"gh|glab api",
	"gh|glab * view|list|diff|checks|watch|trace",
	"docker|podman|docker-compose|kubectl|pm2|heroku|fly|vercel logs",
	"docker|podman compose logs",
	"systemctl status",
]);
/** Programs that print nothing but names, their arguments, or a complaint under their own name. */
const PLAIN_UTILITIES = setOf(
	"cd pushd popd pwd echo printf true false : set export unset read sleep wait exit test [ [[ which type command date",
	"ls tree find fd stat file du df wc ps pgrep kill mkdir rmdir rm cp mv ln touch chmod basename dirname realpath",
	"source .",
);

export function runsProgram(stage: Invocation): boolean {
	const { program, args } = stage;
	if (args.includes("--help")) return false;
	return program !== "" && !PLAIN_UTILITIES.has(program) && !PRINTERS.matches(stage) && !LOG_PRINTERS.matches(stage);
}
