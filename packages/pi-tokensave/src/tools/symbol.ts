/** What `tokensave_symbol` says about names, files, directories and lines. */
import { budgetFor, fit, type Part } from "../answers/budget.ts";
import { mapParts, outlineParts } from "../answers/outline.ts";
import { excerptParts, MANY_NAMES, symbolParts } from "../answers/symbol.ts";
import type { Definition } from "../code/definition.ts";
import { EVERYWHERE, preparedForNames, standing } from "../code/definitions.ts";
import { parseName } from "../code/names.ts";
import { mapDirectory, outlineFile } from "../code/outline.ts";
import { inspectInEach, inspectLines } from "../code/symbol.ts";
import type { CodeIndex, Reader } from "../freshness/code-index.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import {
	badInput,
	readEach,
	readLiteral,
	readNames,
	readTarget,
	splitAtSpaces,
	splitPaths,
	type Target,
} from "./input.ts";
import { countLists, listParts } from "./lists.ts";
import { isPlace, outermost, pathOf, scopeOf } from "./places.ts";

interface Input {
	name?: string;
	text?: string;
	uses?: string;
	path?: string;
}

interface Request {
	/** Names and places. */
	items: string[];
	/** The names whose uses are wanted. True stands for those among `items`. */
	uses: string[] | true;
	text: string | undefined;
	/** The paths that narrow the names and the lists. */
	within: string[];
	/** The places that `path` gave, in a call that asks for nothing else. */
	shown: string[];
}

/** A range gets the room of one piece for this many of its lines. */
const LINES_IN_PIECE = 100;

export function prepare({ name, text, uses, path }: Input, place: Place): Reader<string> {
	const items = name?.trim() ? readNames("name", name) : [];
	const asked = { items, uses: readUses(uses?.trim()), text: text?.trim() ? readLiteral("text", text) : undefined };
	const paths = path?.trim() ? splitPaths(place, path.trim()) : undefined;
	const hasOnlyPath =
		items.length === 0 && asked.text === undefined && (asked.uses === true || asked.uses.length === 0);
	const request = hasOnlyPath
		? { ...asked, within: [], shown: paths ?? ["."] }
		: { ...asked, within: paths ?? [], shown: [] };
	return (index) => answerRequest(index, place, request);
}

/** A model may take `uses` for a switch, and Pi passes that on as text. */
function readUses(uses: string | undefined): Request["uses"] {
	if (uses === "true") return true;
	return uses && uses !== "false" ? readNames("uses", uses) : [];
}

async function answerRequest(index: CodeIndex, place: Place, request: Request): Promise<string> {
	const { items, uses, text, within, shown } = request;
	const { places = [], names = [] } = Object.groupBy(await splitAtSpaces(index, items), (item) =>
		isPlace(index, place, item) ? "places" : "names",
	);
	const lists = { uses: uses === true ? names : await splitAtSpaces(index, uses), text };
	const problems: string[] = [];
	const narrowed = readEach(within, (one) => scopeOf(index, place, readTarget(place, one)), problems);
	if (within.length > 0 && narrowed.length === 0) throw badInput(problems.join("\n"));
	const scopes = within.length > 0 ? outermost(narrowed) : [EVERYWHERE];
	const findTarget = (given: string): Target => {
		const target = readTarget(place, given);
		return { ...target, path: pathOf(index, place, target, scopes) };
	};
	const targets = readEach([...shown, ...places.flatMap((one) => splitPaths(place, one))], findTarget, problems);
	const prepared = await preparedForNames(index, [...names, ...lists.uses]);
	// The list for a bare name covers only its likeliest definitions, which those of standing 0 always are.
	const isListed = (name: string, best: Definition): boolean =>
		lists.uses.includes(name) || (standing(best) === 0 && lists.uses.includes(parseName(name).leaf));
	const inspections = names.map((name) =>
		inspectInEach(prepared, name, scopes, {
			callees: names.length < MANY_NAMES,
			uses: (best) => !isListed(name, best),
		}),
	);
	const reports = (await Promise.all(inspections)).flat();
	const listCount = countLists(lists, scopes);
	// A list of uses counts twice, since a rename needs all of it and would ask for the rest.
	const pieces = reports.length + listCount + lists.uses.length;
	const budget = budgetFor(targets.reduce((sum, target) => sum + piecesIn(target), pieces));
	const partCount = reports.length + targets.length + listCount;
	if (partCount === 0) throw badInput(problems.join("\n"));
	const share = budget / partCount;
	const describeTarget = async ({ path, line, endLine }: Target): Promise<Part[]> =>
		line === undefined || !index.files.lines(path)
			? overview(index, place, path)
			: excerptParts(place, await inspectLines(index, path, { line, endLine }, lists.uses), share);
	const described = await Promise.all(targets.map(describeTarget));
	const onlyPath = narrowed.length === 1 ? narrowed[0]?.given : undefined;
	const source = [...symbolParts(place, reports, onlyPath, share * reports.length), ...described.flat()];
	return fit([...problems, ...source, ...(await listParts(prepared, place, lists, scopes, share))], budget);
}

/** A model that names a long range wants all of it. An outline adds no room. */
function piecesIn({ line, endLine }: Target): number {
	return line === undefined ? 0 : Math.ceil(((endLine ?? line) - line + 1) / LINES_IN_PIECE);
}

/** A file's outline or a directory's map. */
async function overview(index: CodeIndex, place: Place, path: string): Promise<Part[]> {
	if (index.files.lines(path)) return outlineParts(place, await outlineFile(index, path));
	const isDirectory = index.files.list.some((file) => !file.hidden && file.path !== path && isUnder(file.path, path));
	if (isDirectory) return mapParts(place, await mapDirectory(index, path));
	return [
		`${showPath(place, path)} is hidden, ignored, empty, data, binary or over 1 MiB, so it is not shown. Use read or ls.`,
	];
}
