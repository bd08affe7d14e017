// Names that standard libraries use, and that therefore need no definition or import in a project.

import { wordSet } from "../../languages.ts";

/** A value of one of these types has none of the project's methods. */
export const STANDARD_TYPES = wordSet(
	"string number boolean bigint symbol String Number Boolean Array ReadonlyArray Map ReadonlyMap Set ReadonlySet",
	"WeakMap WeakSet Promise Date RegExp Error URL Buffer Uint8Array JSON Math Reflect Symbol console",
	"StringBuilder StringBuffer CharSequence Appendable Integer Long Double Float Short Byte Character Class Thread",
	"System Exception Throwable List Dictionary HashSet MutableList MutableMap Hash File",
	"str bytes int float bool list dict set frozenset tuple Vec error",
);

/** Methods of standard libraries whose names have several words, and so look like a project's own. */
const STANDARD_METHODS = wordSet(
	"toString toArray toList toJSON valueOf hashCode compareTo forEach flatMap indexOf lastIndexOf findIndex findFirst",
	"isEmpty isBlank isPresent hasNext addAll putAll removeAll containsKey startsWith endsWith charAt replaceAll",
	"getName getValue setValue getKey getType getClass getMessage getBytes getTime getPath getProperty getAttribute",
	"setAttribute appendChild removeChild addEventListener removeEventListener addListener removeListener readLine",
	"toLowerCase toUpperCase newInstance intValue longValue doubleValue ToString ToList ToArray GetType GetHashCode",
	"is_empty is_some is_none is_ok as_ref as_mut as_str to_string into_iter into_inner push_back pop_front c_str",
	"get_mut iter_mut last_mut first_mut is_err as_bytes as_slice contains_key starts_with ends_with to_owned to_vec",
	"to_s to_a to_h to_i to_json to_dict read_text write_text is_file is_dir WriteString WriteHeader ServeHTTP",
);

/** A name that only this project is likely to use: it has several words, and no standard library has it. */
export function isDistinctive(name: string): boolean {
	return /[a-z\d][A-Z_]|[A-Z]{2}[a-z]|^_[a-z]/.test(name) && !STANDARD_METHODS.has(name) && !/^__\w+__$/.test(name);
}
