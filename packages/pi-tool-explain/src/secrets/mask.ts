export const MASK = "[masked]";

// Every pattern is linear in the text: a repeat either has a small bound or cannot fail once it has begun.
const r = String.raw;
const SECRET_WORD =
	r`(?:secret|token(?!i[sz])|passw(?:or)?d|passphrase|passcode|credential|authorization|cookie|signature|connection_?string` +
	r`|(?:api|access|private|secret|signing|license)_?key|(?:keys?|auth|pwd|dsn|salt|creds)(?![a-z])` +
	r`|(?<![a-z])(?:pw|pat|psk|sig|jwt|otp)(?![a-z])|(?<!by|com|sur)pass(?![a-z]))`;
const NAME = r`${SECRET_WORD}[\w-]{0,40}`;
const QUOTED = r`(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'?)`;
const LONG_QUOTED = r`(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\x60[^\x60]*\x60?)`;
const WORD = r`(?:${QUOTED}|\\.|[^\s"'\\]+)+`;
const UNMASKED = r`(?!["']?\[masked\](?:["'\s,;)}]|$))`;
const NAME_END = r`(?:\\?["'])?\]?[ \t]{0,40}`;
const OPERATOR = "(?:[:?]=|=>|[=!]==?|=|:(?!:))";

/** Each pattern's first group is kept, and the rest of the match is masked. */
const BY_CONTEXT = [
	r`()-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z\d ]{0,50}-----|$)`,
	// Credentials in a URL, up to the last @ since passwords are seldom escaped
	r`(:\/\/)(?:[^\s/:@"']{0,200}:(?!\d{1,5}\/)[^\s"']{1,300}|[^\s/:"']{1,300})(?=@)`,
	r`(:)[^\s:"']{1,200}(?=@(?:tcp|unix)\()`,
	r`(hooks\.slack\.com\/\w{1,20}\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot)[\w/:-]+`,
	// A header or an assignment that fills a quoted word: "Authorization: Bearer x", 'TOKEN=x'
	r`("[\w-]{0,40}${NAME}(?:: ?|=))(?![\s"'\\])[^"\n]+`,
	r`('[\w-]{0,40}${NAME}(?:: ?|=))(?![\s"'\\])[^'\n]+`,
	// A YAML block or list, a Kubernetes secret, a name and its value as two fields, an XML element
	r`(${NAME}: {1,40})[|>][+-]?\r?(?:\n[ \t]+.*\r?)+`,
	r`(${NAME}:)\r?(?:\n[ \t]+(?:- .*|[^\s:]+(?=[\r\n]|$))\r?)+`,
	r`(\bkind: Secret\b[^]{0,500}?data:)\r?(?:\n[ \t]+.*\r?)+`,
	r`(${NAME}["']?,?\s{1,80}["']?value["']?[:=] ?)${UNMASKED}(?:${QUOTED}|.+)`,
	r`(<[\w-]{0,40}${NAME}>)[^<\n]+(?=<\/|$)`,
	// Variables and keys: a long string or a list, a JSON string, a shell word, or else the rest of the line
	r`(${NAME}${NAME_END}${OPERATOR}\s{0,80})${UNMASKED}(?:${LONG_QUOTED}|\[[^\]]*\]?)`,
	r`(${NAME}${NAME_END}(?::\s{0,80}|=[ \t]{0,40}\r?\n\s{0,80}))${UNMASKED}${QUOTED}`,
	r`(${NAME}${NAME_END}=(?![=>]))(?:[^\n]{0,200}(?:[(+]|\|\||\?\?)\r?\n\s{0,80}${QUOTED})+`,
	r`(${NAME}${NAME_END}=(?![=>]))${UNMASKED}${WORD}`,
	r`(${NAME}${NAME_END}(?:${OPERATOR}[ \t]{1,40}|(?::=|=>|[=!]=|:(?![:="']))))${UNMASKED}(?![\s=])[^\r\n]+`,
	// A name and its value as two words or as arguments: --token x, ENV TOKEN x, setenv("TOKEN", "x"), setToken("x")
	r`((?:(?<![\w-])-|\b(?:ENV|set|setx|setenv|config) )[\w./:-]{0,80}${NAME}[ \t]{1,40})(?![-|&;<>=])${UNMASKED}${WORD}`,
	r`(${NAME}(?:\]?["'](?:,\s{0,80}|\)\.\w{1,20}\(|\) \{ | \{[^}]{0,200}default {0,20}= )|\(\s{0,80}))${UNMASKED}${QUOTED}`,
	r`(\b(?:login|authenticate|getConnection|NetworkCredential)\()[^)\n"']{0,80}["'][^)\n]*`,
	// A string soon after the name: #define PASSWORD "x", var token string = "x", char password[] = "x"
	r`((?<!unexpected )${NAME}(?:\[\w{0,20}\])?[ \t]{1,40}(?:\w{1,20} )?(?:= )?)(?=["'][^\s"']{4})${UNMASKED}${QUOTED}`,
	r`(\b(?:password is|requirepass|password {0,40}\|) )${UNMASKED}${WORD}`,
	r`(\b(?:Bearer|Basic(?= [\w+/]{0,200}[\d=])) )[\w.~+/=-]{8,}`,
	r`(\b(?:identified by|password) )(?=["'])${UNMASKED}${QUOTED}`,
	r`(\blogin \S{1,100}\s{1,20}password )${WORD}`,
].map((source) => new RegExp(source, "gi"));

/** What announces a secret only in the command line of certain programs. Case matters: mysql's -P is a port. */
const BY_PROGRAM = [
	["curl|wget|lftp|smbclient", "-[a-zA-Z]{0,6}[uUb] ?|--(?:proxy-)?user[ =]"],
	[r`mysql\w{0,10}|mariadb[\w-]{0,10}|7z`, "-p|password (?=[^-])"],
	[r`sshpass|login|cqlsh|mongo\w{0,10}`, "-p ?"],
	["redis-cli|http(?= )|xh", "-a |AUTH "],
	["sqlcmd|zip|unzip|mosquitto_[ps]ub|ssh-keygen", "-[PN] ?"],
	[r`ldap[a-z]{3,6}|security`, "-w "],
	["secret|ssm", r`-b |--(?:body|value)[ =]|--from-literal[ =][\w.-]{1,80}=`],
	["openssl", "-k "],
	["vault|cargo", "login "],
	["ngrok", "(?:add-)?authtoken "],
	["sudo -S|password-stdin|with-token|chpasswd", "<<< ?"],
].map(([program, flag]) => ({
	line: new RegExp(r`\b(?:${program})\b(?:\\\r?\n|.)*`, "g"),
	value: new RegExp(r`(\s(?:${flag}))${WORD}`, "g"),
}));

/** Commands whose operands are secrets, and text that is piped to one. As above, the first group is kept. */
const BY_POSITION = [
	r`(\b(?:htpasswd|sqlplus|rabbitmqctl add_user|config:set|ConvertTo-SecureString) )(?:${QUOTED}|[^\n;&|"']+)+`,
	r`(\b(?:echo|printf) )[^|\n]{1,300}(?= \|[^|\n]{0,200}(?:-stdin|sudo -S|passwd|secret|--with-token|base64(?! -d)))`,
].map((source) => new RegExp(source, "g"));

const TOKEN_SHAPE = new RegExp(
	// A token starts a word, or follows an escape such as \n or %20.
	r`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))(?:` +
		[
			r`eyJ[\w-]{8,}(?:\.[\w-]*){0,4}`,
			r`(?:sk|rk|pk)[-_](?:live|test|ant|proj|or)[-_][\w-]{8,}`,
			r`(?:sk-|gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[a-z]-|xapp-|whsec_|pypi-|GOCSPX-|dckr_pat_)[\w-]{10,}`,
			r`(?:npm_|hf_|gsk_|xai-|pplx-|r8_|dop_v1_|shp(?:at|ss|ca)_|lin_api_|ntn_|sbp_|nvapi-|tvly-)[A-Za-z\d]{20,}`,
			r`(?:AKIA|ASIA|AGE-SECRET-KEY-)[A-Z\d]{16,}`,
			r`(?:AIza|ya29\.|SG\.|hv[sb]\.)[\w.-]{20,}`,
			r`[a-f\d]{32,}`,
		].join("|") +
		")",
	"g",
);

const SECRET_NAME = new RegExp(SECRET_WORD, "i");

/** Masks secrets by pattern, and too much rather than too little. Call it before cutting the text. */
export function maskForScreen(text: string): string {
	const mask = (masked: string, pattern: RegExp): string => masked.replace(pattern, `$1${MASK}`);
	return BY_PROGRAM.reduce(
		(masked, { line, value }) => masked.replace(line, (command) => mask(command, value)),
		[...BY_CONTEXT, ...BY_POSITION].reduce(mask, text),
	)
		.replace(TOKEN_SHAPE, MASK)
		.replace(/[\w+/-]{32,}={0,2}/g, maskRandom);
}

export function isSecretName(name: string): boolean {
	return SECRET_NAME.test(name);
}

/** Keys of no known shape. Names and paths are made of words, while random text changes class every few characters. */
function maskRandom(run: string): string {
	const sample = run.slice(0, 200).replace(/[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/g, "identifier");
	const pieces = sample.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
	const isPath = /(?:^|\/)(?:[a-z]{4,}|src|tmp)\/|\/[a-z]{4,}(?:[_-]|$)/.test(sample);
	if (!isPath && pieces * 2.8 > sample.length && /[A-Z]/.test(sample) && /[a-z]/.test(sample)) return MASK;
	return run.includes("/") ? run.replace(/[\w+-]{32,}/g, maskRandom) : run;
}
