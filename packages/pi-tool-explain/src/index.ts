import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import { onSessionStart } from "@stagefright5/pi-extension-utils/session-start";
import { toolExplainCommand } from "./command.ts";
import { findScreen } from "./pi/screen.ts";
import { createAnimator } from "./row/animator.ts";
import { createBacklog } from "./row/backlog.ts";
import { type Call, intent } from "./row/call.ts";
import { savedProgressIn } from "./row/exported.ts";
import { RECAP_ENTRY, Recap, recapOf } from "./row/recap.ts";
import { recapComponent } from "./row/recap-line.ts";
import { RECORD_ENTRY } from "./row/records.ts";
import { createRenderers } from "./row/renderers.ts";
import { CallStore } from "./row/store.ts";
import { isSelected } from "./selection.ts";
import { createSettingsStore, type Settings } from "./settings.ts";
import { createSummaries } from "./summary/summaries.ts";
import { isSupported, sayUnsupportedOnce } from "./supported.ts";
import { describeArguments } from "./tools/explain.ts";

export default function toolExplain(pi: ExtensionAPI): void {
	if (isSupported(pi)) explainTools(pi);
	else sayUnsupportedOnce(pi);
}

function explainTools(pi: ExtensionAPI): void {
	let session: ExtensionContext | undefined;
	const settings = createSettingsStore(pi);
	const selected = (toolName: string): boolean => isSelected(settings.current().selection, toolName);
	const animator = createAnimator();
	const backlog = createBacklog();
	const summaries = createSummaries(pi, { settings: settings.current, onChange: animator.redraw });
	const calls = new CallStore({
		isActiveTool: (toolName) => pi.getActiveTools().includes(toolName),
		save(toolName, record) {
			if (selected(toolName)) pi.appendEntry(RECORD_ENTRY, record);
		},
		onShown: (call) => attempt(() => requestSummary(call)),
	});
	const savedProgress = savedProgressIn(() => session?.sessionManager);
	const explained = createRenderers({ calls, animator, backlog, summaries, savedProgress });

	function requestSummary(call: Call): void {
		if (!session) return;
		const known = intent(call);
		const { toolName, args } = call;
		const hasLocalLabel = known.label !== undefined;
		summaries.request({ toolName, args, hasLocalLabel, describeArguments: () => describeArguments(known) }, session);
	}

	pi.registerToolRenderer((toolName, next) => (selected(toolName) ? explained(toolName, next()) : next()));
	pi.registerEntryRenderer(RECAP_ENTRY, (entry, { expanded }, theme) => {
		const recap = showsRecap(settings.current()) && readEntry(entry, RECAP_ENTRY, Recap);
		return recap ? recapComponent(recap, expanded, theme, pi.getSettings().outputPad === 0 ? 0 : 1) : undefined;
	});
	pi.registerCommand("tool-explain", toolExplainCommand(pi, settings, summaries));

	onSessionStart(pi, (ctx) => {
		session = ctx;
		settings.start(ctx);
		summaries.start(ctx);
		calls.restore(ctx.sessionManager.getEntries());
		if (ctx.mode !== "tui") return;
		const screen = findScreen(ctx);
		backlog.start(screen);
		animator.start(screen);
	});
	pi.on("agent_start", () => calls.runStarted());
	pi.on("tool_execution_start", (event, ctx) => calls.callStarted(event, ctx.cwd));
	pi.on("tool_execution_end", (event) => calls.callEnded(event));
	pi.on("agent_end", () => calls.runEnded());
	pi.on("agent_settled", (_event, ctx) => {
		const started = calls.takeStarted();
		const recap = ctx.mode === "tui" && showsRecap(settings.current()) && recapOf(started);
		if (recap) pi.appendEntry(RECAP_ENTRY, recap);
	});
	pi.on("session_shutdown", async () => {
		session = undefined;
		animator.stop();
		backlog.stop();
		await summaries.stop();
	});
}

function showsRecap({ recap, selection }: Settings): boolean {
	return recap && (selection.mode === "all" || selection.tools.length > 0);
}
