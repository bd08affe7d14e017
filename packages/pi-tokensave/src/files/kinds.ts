/** Why a file is not read. A folder of installed packages counts once, as `dependencies`. */
export type SkipReason = "data" | "binary" | "huge" | "dependencies" | "misnamed";

/** TokenSave's limit too. */
export const MAX_FILE_BYTES = 2 ** 20;

/** Where version control and TokenSave keep their own data, which is never code. */
export const NEVER_ENTERED: ReadonlySet<string> = new Set([".git", ".hg", ".svn", ".jj", ".tokensave"]);

const DATA_EXTENSIONS = new Set("csv tsv jsonl ndjson geojson log po pot map lock svg har".split(" "));
const DATA_NAMES = new Set(["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "go.sum"]);
const MINIFIED_ENDINGS = [".min.js", ".min.mjs", ".min.css"];
/** Only the common ones, to save opening them. Any other binary is known by a NUL byte. */
const BINARY_EXTENSIONS = new Set(
	[
		"png jpg jpeg gif webp ico bmp tif tiff pdf mp3 mp4 wav ogg webm woff woff2 ttf otf eot",
		"zip gz tgz bz2 xz zst tar jar whl mo pyc class o a so dylib dll exe wasm node",
		"db sqlite sqlite3 db-wal db-shm parquet npy npz pkl",
	].flatMap((group) => group.split(" ")),
);

export function skipReasonByName(name: string): SkipReason | undefined {
	const dot = name.lastIndexOf(".");
	const extension = dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
	if (BINARY_EXTENSIONS.has(extension)) return "binary";
	if (DATA_EXTENSIONS.has(extension) || DATA_NAMES.has(name)) return "data";
	return MINIFIED_ENDINGS.some((ending) => name.endsWith(ending)) ? "data" : undefined;
}
