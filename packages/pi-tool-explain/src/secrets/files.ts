const SECRET_FILE = new RegExp(
	`(?:^|[/\\\\])(?:${[
		String.raw`\.env[^/\\]*|\.dev\.vars|[\w.-]+\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars(?:\.json)?|tfstate)`,
		String.raw`id_(?:rsa|dsa|ecdsa|ed25519)[\w.-]*`,
		String.raw`[._](?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|vault-token|my\.cnf)|\.yarnrc\.yml`,
		String.raw`(?:[\w.-]*[._-])?(?:credentials|secrets?)\.(?:json|ya?ml|toml|ini|txt|xml|properties)|\.?credentials`,
		String.raw`\.?secrets[/\\][\w-]+(?:\.txt)?|[\w-]*(?:password|token|api[_-]?key)s?\.txt|\.[\w-]+[_-]token`,
		String.raw`auth\.json|service[-_]?account[\w.-]*\.json|kubeconfig|\.kube/config|\.docker/config\.json`,
	].join("|")})(?:\\.(?:bak|backup|old|orig|local|tmp))?$`,
	"i",
);

/** Names that are files when they stand alone, and code such as `item.key` or `process.env` inside a script. */
const CODE =
	/^(?:(?!(?:tls|ssl|server|client|private|master|ca)\.key)[\w.]+\.key|credentials|(?:[\w.]*\.)?(?:process|meta|os|Deno|Bun|this|self|c|ctx|options)\.env)$/;

/** Whether the file holds secrets in a form that no pattern could be trusted to find. */
export function isSecretFile(path: string): boolean {
	// Pi's tools drop a leading @, and a long path is judged by its end.
	return SECRET_FILE.test(path.trim().replace(/^@/, "").slice(-300));
}

/** The secret files that a script or any other text names. */
export function secretFilesIn(text: string): string[] {
	const files = [...text.matchAll(/(["'>] ?)?([\w.~/-]+)/g)].flatMap(([whole, before, name = ""]) => {
		const couldBeCode = before === undefined && whole !== text && CODE.test(name.slice(-300));
		return !couldBeCode && isSecretFile(name) ? [name] : [];
	});
	return [...new Set(files)];
}
