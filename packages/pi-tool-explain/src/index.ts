import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { toolExplainCommand } from "./command.ts";
import { localLabel } from "./local/label.ts";
import { tell } from "./notice.ts";
import { createRecords } from "./row/records.ts";
import { explainedRenderers } from "./row/renderers.ts";
import { createStage } from "./row/stage.ts";
import { isSelected } from "./selection.ts";
import { createSettingsStore } from "./settings.ts";
import { describeArguments } from "./summary/request.ts";
import { createSummaries } from "./summary/summaries.ts";
import { isSupported, sayUnsupportedOnce } from "./supported.ts";

export default function toolExplain(pi: ExtensionAPI): void {
	if (isSupported(pi)) explainTools(pi);
	else sayUnsupportedOnce(pi);
}

function explainTools(pi: ExtensionAPI): void {
	const settings = createSettingsStore(pi);
	const selected = (toolName: string): boolean => isSelected(settings.current().selection, toolName);
	const stage = createStage();
	const records = createRecords(pi);
	const summaries = createSummaries(pi, { settings: settings.current, onChange: stage.summaryChanged });

	pi.registerToolRenderer((toolName, next) =>
		selected(toolName) ? explainedRenderers(toolName, next(), { stage, records, summaries }) : next(),
	);
	pi.registerCommand("tool-explain", toolExplainCommand(pi, settings, summaries));

	pi.on("session_start", (_event, ctx) => {
		const { problem } = settings.current();
		if (problem) tell(ctx, problem, "warning");
		summaries.start(ctx);
		records.restore(ctx.sessionManager);
		stage.open(ctx);
	});
	pi.on("agent_start", stage.runStarted);
	pi.on("tool_execution_start", (event, ctx) => {
		if (event.parentToolCallId !== undefined) records.nestedCallStarted(event);
		else if (selected(event.toolName)) {
			records.callStarted(event);
			const { toolName, args } = event;
			stage.whenDrawn(event.toolCallId, () =>
				summaries.request(
					{
						toolName,
						args,
						hasLocalLabel: localLabel(toolName, args) !== undefined,
						describeArguments: () => describeArguments(toolName, args),
					},
					ctx,
				),
			);
		}
	});
	pi.on("tool_execution_end", records.callEnded);
	pi.on("agent_end", stage.runEnded);
	pi.on("session_shutdown", async () => {
		stage.close();
		await summaries.stop();
	});
}
