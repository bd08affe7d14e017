/** Files that hold secrets in a form that no rule could be trusted to find. Their content is never sent. */
import { mayMatch } from "../text/may-match.ts";

const r = String.raw;

interface SecretFileKind {
	name: string;
	example: string;
	/** Matches the end of a path, from the start of a file's or a directory's name. */
	pattern: string;
}

export const SECRET_FILE_KINDS: SecretFileKind[] = [
	{ name: "environment variables", example: ".env.local", pattern: r`\.env[^/\\]*|\.dev\.vars|[\w.-]+\.env` },
	{
		name: "keys and key stores",
		example: "tls.pem",
		pattern: r`[\w.-]+\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx)`,
	},
	{ name: "Terraform's values", example: "prod.tfvars", pattern: r`[\w.-]+\.(?:tfvars(?:\.json)?|tfstate)` },
	{ name: "SSH keys", example: "id_ed25519", pattern: r`id_(?:rsa|dsa|ecdsa|ed25519)[\w.-]*` },
	{
		name: "a program's saved logins",
		example: ".npmrc",
		pattern: r`[._](?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|vault-token|my\.cnf)|\.yarnrc\.yml|auth\.json`,
	},
	{
		name: "data named for secrets",
		example: "app-secrets.yaml",
		pattern: r`(?:[\w.-]*[._-])?(?:credentials|secrets?)\.(?:json|ya?ml|toml|ini|txt|xml|properties)|\.?credentials`,
	},
	{
		name: "one secret in a file of its own",
		example: "secrets/db",
		pattern: r`\.?secrets[/\\][\w-]+(?:\.txt)?|[\w-]*(?:password|token|api[_-]?key)s?\.txt|\.[\w-]+[_-](?:token|pass|password)`,
	},
	{
		name: "access to a cloud or a cluster",
		example: ".kube/config",
		pattern: r`service[-_]?account[\w.-]*\.json|kubeconfig|\.kube/config|\.docker/config\.json`,
	},
];

const BACKUP_SUFFIX = r`\.(?:bak|backup|old|orig|local|tmp)`;
const SECRET_FILE = new RegExp(
	r`(?:^|[/\\])(?:${SECRET_FILE_KINDS.map(({ pattern }) => pattern).join("|")})(?:${BACKUP_SUFFIX})?$`,
	"i",
);
/** A longer path is judged by its end. */
const MAX_PATH_LENGTH = 300;

const USUAL_KEY_FILES = new Set(["tls", "ssl", "server", "client", "private", "master", "ca"]);
const OBJECTS_WITH_ENV = new Set(["process", "meta", "os", "Deno", "Bun", "this", "self", "c", "ctx", "options"]);

export function isSecretFile(path: string): boolean {
	// Pi's tools drop a leading @.
	const end = path.trim().replace(/^@/, "").slice(-MAX_PATH_LENGTH);
	return mayMatch(SECRET_FILE, end) && SECRET_FILE.test(end);
}

/** The secret files that a script or any other text names. */
export function secretFilesIn(text: string): string[] {
	const files = [...text.matchAll(/(["'>] ?)?([\w.~/-]+)/g)].flatMap(([whole, quoteOrRedirect, name = ""]) => {
		const standsInCode = quoteOrRedirect === undefined && whole !== text;
		return isSecretFile(name) && !(standsInCode && readsAsCode(name)) ? [name] : [];
	});
	return [...new Set(files)];
}

/** `item.key`, `process.env` and `credentials` are files only when they are quoted or stand alone. */
function readsAsCode(name: string): boolean {
	if (/[/~-]/.test(name)) return false;
	const [last, owner = ""] = name.split(".").reverse();
	if (last === "key") return !USUAL_KEY_FILES.has(owner);
	return last === "env" ? OBJECTS_WITH_ENV.has(owner) : name === "credentials";
}
