import type { ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { Memo } from "../memo.ts";
import { areBuiltInEdit, isExport } from "../pi/renderers.ts";
import { ExportedRow, type ExportServices } from "./exported.ts";
import { Row } from "./row.ts";

const NO_LINES: string[] = [];
const NOTHING: Component = { render: () => NO_LINES, invalidate() {} };

/** By each row's `state` object rather than in it, since an extension that wraps these renderers may share it. */
const rows = new WeakMap<object, Row | ExportedRow>();

/** Gives renderers that put an explained row in front of a tool's own, unless that one draws its whole row itself. */
export function createRenderers(
	services: ExportServices,
): (toolName: string, original: ToolRenderers | undefined) => ToolRenderers | undefined {
	// Pi asks once for each row, and keeps the answer.
	const byTool = new Map<string, Memo<ToolRenderers>>();
	return (toolName, original) => {
		if (original?.renderShell === "self" && !areBuiltInEdit(original)) return original;
		const memo = byTool.get(toolName) ?? new Memo();
		byTool.set(toolName, memo);
		const inputs = [original?.renderCall, original?.renderResult, original?.renderShell];
		return memo.get(inputs, () => explainedRenderers(toolName, original, services));
	};
}

function explainedRenderers(
	toolName: string,
	original: ToolRenderers | undefined,
	services: ExportServices,
): ToolRenderers {
	return {
		renderShell: "self",
		renderCall(_args, theme, context) {
			const row = rows.get(context.state);
			if (row instanceof Row) {
				row.update({ context, theme, result: row.input.result });
				return row;
			}
			const input = { context, theme, result: undefined };
			const created = new (isExport(context) ? ExportedRow : Row)(toolName, original, services, input);
			rows.set(context.state, created);
			return created instanceof Row ? created : created.header;
		},
		renderResult,
	};
}

const renderResult: ToolRenderers["renderResult"] = ({ content, details }, _options, theme, context) => {
	const row = rows.get(context.state);
	const input = { context, theme, result: { content: content ?? [], details, isError: context.isError } };
	if (row instanceof ExportedRow) return row.body(input);
	row?.update(input);
	return NOTHING;
};
