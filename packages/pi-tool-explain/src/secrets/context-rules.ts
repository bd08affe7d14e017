/** Secrets that what stands around them gives away. Only these rules can find a password that looks like a word. */
import { findAssignedSecrets } from "./assignments.ts";
import { isSecretName, SECRET_NAME } from "./names.ts";
import { inside, matching, QUOTED, type SecretRule, SHELL_WORD } from "./rule.ts";
import type { Span } from "./span.ts";

const r = String.raw;
const INDENTED_LINES = r`(?:\r?\n[ \t]+.*)+`;
const NOT_A_COUNT = r`(?!\d{1,3}(?!\S))`;

const mapValues = matching(r`(?:^[ \t]+|[{,] ?)(?:"?[\w.-]{1,100}"?: )?(?<secret>\S.*)`, "m");

/** Finds the values of each YAML or JSON map whose key matches `key`. A YAML map ends where its key's indentation is back. */
function valuesUnder(key: string): (text: string) => Span[] {
	const block = r`^(?<indent>[ \t]{0,80})(?:${key}):(?<secret>(?:(?:\r?\n){1,3}\k<indent>[ \t].*)+)`;
	const finders = [matching(block, "m"), matching(r`\b(?:${key})"?: ?(?<secret>\{[^}]*)`)];
	return inside((text) => finders.flatMap((find) => find(text)), mapValues);
}

/**
 * For a pattern that holds `SECRET_NAME`, and ignores case. Each compiles to some 40 KB, so it is kept for the few texts
 * that have both such a name and `sign`, which must be part of every match.
 */
function namedSecrets(sign: RegExp, source: string): (text: string) => Span[] {
	const find = matching(source, "i");
	return (text) => (sign.test(text) && isSecretName(text) ? find(text) : []);
}

const kubernetesValues = valuesUnder("data|stringData");

export const CONTEXT_RULES: SecretRule[] = [
	{ name: "a value assigned to a secret's name", example: "DB_PASSWORD=«hunter2» run", find: findAssignedSecrets },
	{
		name: "a private key",
		example: "«-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----»",
		find: matching(r`-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z\d ]{0,50}-----|$)`),
	},
	{
		// It reaches to the last @, since passwords are seldom escaped.
		name: "credentials in a URL",
		example: "postgres://«app:p@ss»@db/app",
		find: matching(r`://(?<secret>[^\s/:@"']{0,200}:(?!\d{1,5}/)[^\s"']{1,300}|[^\s/:"']{1,300})(?=@)`),
	},
	{
		name: "a password in a Go data source name",
		example: "root:«hunter2»@tcp(db:3306)/app",
		find: matching(r`:(?<secret>[^\s:"']{1,200})(?=@(?:tcp|unix)\()`),
	},
	{
		name: "the path of a webhook",
		example: "https://hooks.slack.com/services/«T0/B0/abc»",
		find: matching(
			r`(?:hooks\.slack\.com/\w{1,20}/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot)(?<secret>[\w/:-]+)`,
		),
	},
	{
		name: "a YAML block under a secret's name",
		example: "password: «|\n  hunter2»\nuser: ann",
		find: namedSecrets(/: +[|>]/, r`${SECRET_NAME}: {1,40}(?<secret>[|>][+-]?${INDENTED_LINES})`),
	},
	{
		name: "a YAML list under a secret's name",
		example: "tokens:«\n  - one\n  - two»",
		find: namedSecrets(/:\r?\n/, r`${SECRET_NAME}:(?<secret>(?:\r?\n[ \t]+(?:- .*|[^\s:]+(?=[\r\n]|$)))+)`),
	},
	{
		name: "a map of secrets",
		example: "secrets:\n  db: «hunter2»\nport: 80",
		find: valuesUnder("passwords?|secrets|credentials"),
	},
	{
		name: "the data of a Kubernetes Secret",
		example: "kind: Secret\nmetadata:\n  name: db\nstringData:\n  db: «hunter2»\ntype: Opaque",
		find: (text) => (/\bkind"?: ?["']?Secret\b/.test(text) ? kubernetesValues(text) : []),
	},
	{
		name: "a secret's name and its value as two fields",
		example: "- name: API_TOKEN\n  value: «hunter2»",
		find: namedSecrets(
			/value/i,
			r`${SECRET_NAME}["']?,?\s{1,80}(?:type {0,20}= "\w{1,20}"\s{1,80})?["']?value["']? {0,20}[:=] ?(?<secret>${QUOTED}|.+)`,
		),
	},
	{
		name: "a Terraform block with a secret's name",
		example: 'variable "db_password" {\n  default = «"hunter2"»\n}',
		find: namedSecrets(
			/" \{/,
			r`${SECRET_NAME}" (?:"[\w-]{1,80}" )?\{[^}]{0,300}?(?:default|value) {0,20}= (?<secret>${QUOTED})`,
		),
	},
	{
		name: "an XML element with a secret's name",
		example: "<password>«hunter2»</password>",
		find: namedSecrets(
			/<[\w:-]+>|">/,
			r`(?:<(?!key>[^<]{0,80}</key>\s{0,80}<(?:string|true|false|array|dict))[\w:-]{0,40}${SECRET_NAME}|="[\w.-]{0,40}${SECRET_NAME}")>(?<secret>[^<\n]+)(?=</|$)`,
		),
	},
	{
		name: "a property list's key with a secret's name",
		example: "<key>APISecret</key>\n<string>«hunter2»</string>",
		find: namedSecrets(/<\/key>/i, r`${SECRET_NAME}</key>\s{0,80}<string>(?<secret>[^<\n]+)`),
	},
	{
		name: "a flag with a secret's name",
		example: "run --api-token «hunter2» --fast",
		find: namedSecrets(
			/(?<![\w-])-/,
			r`(?<![\w-])-[\w.-]{0,80}${SECRET_NAME}(?<!stdin|file)[ \t]{1,40}(?![-|&;<>=])(?!(?<=tokens[ \t]+)\d{1,8}\b)${NOT_A_COUNT}(?<secret>${SHELL_WORD})`,
		),
	},
	{
		name: "a command that sets a secret's name",
		example: "git config github.token «hunter2»",
		find: namedSecrets(
			/(?:ENV|setx?|config) /i,
			r`\b(?:ENV|set|setx|setenv|config) (?:--?\w{1,10} )?[\w./:-]{0,80}${SECRET_NAME}[ \t]{1,40}(?![-|&;<>=])${NOT_A_COUNT}(?<secret>${SHELL_WORD})`,
		),
	},
	{
		name: "the argument after a secret's name",
		example: 'os.Setenv("API_KEY", «"hunter2"»)',
		find: namedSecrets(
			/["'][,)]/,
			r`${SECRET_NAME}\]?["'](?:,\s{0,80}(?:default=)?|\)\)?\.\w{1,20}\()(?<secret>${QUOTED})(?! ?:)`,
		),
	},
	{
		name: "the argument of a function with a secret's name",
		example: 'user.set_password(«"hunter2"»)',
		find: namedSecrets(/\(\s*b?["']/i, r`${SECRET_NAME}\(\s{0,80}b?(?<secret>${QUOTED})`),
	},
	{
		name: "the arguments of a function that logs in",
		example: 'smtp.login(«"ann", "hunter2"»)',
		find: matching(
			r`(?:log_?in|sign_?in|authenticate|getConnection|create_?(?:super)?user|WiFi\.begin|Credentials?|(?:Basic|Digest)_?Auth)\w{0,30}\((?<secret>[^)\n"']{0,80}["'][^)\n]*)`,
			"i",
		),
	},
	{
		name: "what follows the host and user in a function that connects",
		example: 'new PDO($dsn, "app", «"hunter2"»)',
		find: matching(
			r`(?:connect|PDO|mysqli)\((?:[^,()\n]{1,200},\s{0,80}){2}(?<secret>${QUOTED}(?:, ?${QUOTED})?)`,
			"i",
		),
	},
	{
		name: "the argument of a function that signs or hashes with a secret",
		example: 'jwt.sign(payload, «"hunter2"»)',
		find: matching(r`(?:jwt\.\w{1,10}\([^"'\n]{1,200}, ?|(?:bcrypt\.\w{1,20}|hmac\.new)\()b?(?<secret>${QUOTED})`, "i"),
	},
	{
		name: "the argument after an administrator's name",
		example: 'connect("db", "root", «"hunter2"»)',
		find: matching(r`[(,] ?["'](?:root|admin|postgres|sa)["'],\s{0,80}(?<secret>${QUOTED})`),
	},
	{
		name: "a string declared with a secret's name",
		example: '#define WIFI_PASSWORD «"hunter2"»',
		find: namedSecrets(
			/[ \t]["']/,
			r`(?<!(?:unexpected|invalid|unknown|missing|duplicate) )${SECRET_NAME}(?:\[\w{0,20}\])?[ \t]{1,40}(?:\w{1,20} )?(?:= )?(?=["'][^\s"']{4})(?<secret>${QUOTED})`,
		),
	},
	{
		name: "a password in a sentence or a table's row",
		example: "The password is «hunter2» for now",
		find: matching(
			r`\b(?:password is(?! (?:not|too|required|incorrect|invalid|wrong|missing|empty)\b)|password {0,40}\|) (?<secret>${SHELL_WORD})`,
			"i",
		),
	},
	{
		name: "a password after its keyword in a server's configuration",
		example: "requirepass «hunter2»",
		find: matching(
			r`(?:\b(?:requirepass|masterauth|rootpw|bindpw|auth_pass)|^[ \t]{0,40}passw(?:or)?d(?=[ \t]\S+$))[ \t](?<secret>${SHELL_WORD})`,
			"m",
		),
	},
	{
		name: "a password in SQL",
		example: "CREATE USER ann IDENTIFIED BY «'hunter2'»;",
		find: matching(
			r`\b(?:identified (?:with \w{1,40} )?by|password(?: for \S{1,100} =)?) (?=["'])(?<secret>${QUOTED})`,
			"i",
		),
	},
	{
		name: "a password in the format of .netrc",
		example: "machine db login ann password «hunter2»",
		find: matching(r`\blogin \S{1,100}\s{1,20}password (?<secret>${SHELL_WORD})`, "i"),
	},
	{
		name: "an HTTP authorization scheme",
		example: "send Bearer «hunter2hunter2» with it",
		find: matching(r`\b(?:Bearer|Basic(?= [\w+/]{0,200}[\d=])) (?<secret>[\w.~+/=-]{8,})`, "i"),
	},
];
