import type { ImportStyle } from "../../languages.ts";
import { ecmascript } from "./ecmascript.ts";
import { csharp, include, none, php } from "./global-names.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";
import type { Style } from "./style.ts";

export const STYLES: Record<ImportStyle, Style> = { ecmascript, python, rust, go, java, csharp, php, include, none };
