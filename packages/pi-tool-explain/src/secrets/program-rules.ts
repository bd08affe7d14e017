/** Secrets that only a certain program's command line gives away. Case matters here: mysql's -P is a port. */
import { inside, matching, QUOTED, type SecretRule, SHELL_WORD } from "./rule.ts";

const r = String.raw;
const READS_A_SECRET = "(?:-stdin|sudo -S|passwd|secret|--with-token|--passphrase-fd|kinit)";

/** Finds the word after `flag`, between one of the programs and the end of its line. Both are patterns. */
function afterFlag(programs: string[], flag: string): SecretRule["find"] {
	const commands = matching(r`\b(?:${programs.join("|")})\b(?:\\\r?\n|.)*`);
	return inside(commands, matching(r`\s(?:${flag})(?<secret>${SHELL_WORD})`));
}

export const PROGRAM_RULES: SecretRule[] = [
	{
		name: "a user and password, or cookies, for a download",
		example: "curl -sSu «ann:hunter2» localhost",
		find: afterFlag(["curl", "wget", "lftp", "smbclient"], "-[a-zA-Z]{0,6}[uUb] ?|--(?:proxy-)?user[ =]"),
	},
	{
		name: "a password attached to -p",
		example: "mysql -u root -p«hunter2» app",
		find: afterFlag([r`mysql\w{0,10}`, r`mariadb[\w-]{0,10}`, "7z", "unrar", "rar"], "-p|password (?=[^-])"),
	},
	{
		name: "a password after -p",
		example: "sshpass -p «hunter2» ssh box",
		find: afterFlag(
			["sshpass", "twine", "login", "cqlsh", r`mongo\w{0,10}`, "useradd", "usermod", "rdesktop", "xfreerdp"],
			"-p ?|/p:",
		),
	},
	{
		name: "a password after -a",
		example: "redis-cli -a «hunter2» ping",
		find: afterFlag(["redis-cli", "http(?= )", "xh"], "-a |AUTH "),
	},
	{
		name: "a password after -P or -N",
		example: "zip -P «hunter2» a.zip a",
		find: afterFlag(["sqlcmd", "bcp", "zip", "unzip", "mosquitto_[ps]ub", "ssh-keygen", "ipmitool"], "-[PN] ?"),
	},
	{
		name: "a password after -w",
		example: "ldapsearch -D cn=ann -w «hunter2»",
		find: afterFlag(["ldap[a-z]{3,6}", "security"], "-w "),
	},
	{
		name: "a value for a store of secrets",
		example: "gh secret set NAME --body «hunter2»",
		find: afterFlag(["secrets?", "ssm"], r`-b |--(?:body|value)[ =]|--from-literal[ =][\w.-]{1,80}=`),
	},
	{
		name: "a name and value for a store of secrets",
		example: "fly secrets set DB=«hunter2»",
		find: afterFlag(["secrets? set", "vault (?:kv put|write)"], r`\w{1,80}=`),
	},
	{
		name: "a password for a network",
		example: "nmcli dev wifi connect home password «hunter2»",
		find: afterFlag(["nmcli"], "password "),
	},
	{ name: "a key for openssl", example: "openssl enc -k «hunter2»", find: afterFlag(["openssl"], "-k ") },
	{
		name: "a token after login",
		example: "cargo login «hunter2»",
		find: afterFlag(["vault", "cargo", "ngrok"], "login |(?:add-)?authtoken "),
	},
	{
		name: "the operands of a program that takes passwords",
		example: "htpasswd «-b users ann hunter2»; ls",
		find: matching(
			r`\b(?:htpasswd|mosquitto_passwd|openssl passwd|sqlplus|sqlldr|rman|(?:exp|imp)(?:dp)?(?= \w{1,40}/)|rabbitmqctl (?:add_user|change_password)|config:set|ConvertTo-SecureString|wpa_passphrase|net user) (?<secret>(?:${QUOTED}|[^\n;&|"']+)+)`,
		),
	},
	{
		name: "text piped to a program that reads a secret",
		example: "printf «hunter2»|podman login --password-stdin",
		find: matching(
			r`\b(?:echo|printf) (?<secret>[^|\n]{0,300}[^|\s])(?= ?\|(?!\|)(?:\s{0,40})[^|\n]{0,200}(?:${READS_A_SECRET}|base64(?! -d)))`,
		),
	},
	{
		name: "the two answers to psql's prompt for a new password",
		example: "\\password ann\n«hunter2\nhunter2»\nselect 1;",
		find: matching(r`\\password\b[^\n]{0,100}\n(?<secret>[^\n]+(?:\n[^\n]+)?)`),
	},
	{
		name: "a here-string for a program that reads a secret",
		example: "docker login --password-stdin <<< «hunter2»",
		find: afterFlag(["sudo -S", "password-stdin", "with-token", "chpasswd", "secret"], "<<< ?"),
	},
	{
		name: "a here-document for a program that reads a secret",
		example: "podman login --password-stdin <<EOF\n«hunter2»\nEOF\nls",
		find: matching(
			r`(?<!<)<<-? ?["']?(?<end>\w{1,40})\b(?:(?<=${READS_A_SECRET}\s[^\n]{0,200})|(?=[^\n]{0,200}${READS_A_SECRET}\s))[^\n]{0,300}\n(?<secret>[^]*?)(?:\r?\n\s{0,40}\k<end>\b|$)`,
		),
	},
];
