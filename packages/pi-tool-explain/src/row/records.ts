import type {
	ExtensionAPI,
	ExtensionContext,
	ToolExecutionEndEvent,
	ToolExecutionStartEvent,
} from "@earendil-works/pi-coding-agent";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import { type Static, Type } from "typebox";
import { type Call, dangersOf, type Result } from "./call.ts";
import { isRefusal } from "./failures.ts";
import { Finding, findingOf } from "./nested.ts";

/** What only the events of a running call tell, and Pi's session file leaves out. */
const CallRecord = Type.Object({
	toolCallId: Type.String(),
	blocked: Type.Boolean(),
	nestedDangers: Type.Array(Type.String()),
	findings: Type.Array(Finding),
});
export type CallRecord = Static<typeof CallRecord>;

export interface Records {
	restore(session: ExtensionContext["sessionManager"]): void;
	callStarted(event: ToolExecutionStartEvent): void;
	nestedCallStarted(event: ToolExecutionStartEvent): void;
	callEnded(event: ToolExecutionEndEvent): void;
	find(toolCallId: string): CallRecord | undefined;
	savedResult(toolCallId: string): SavedResult | undefined;
}

type SavedResult = Result & { durationMs?: number };

const ENTRY_TYPE = "tool-explain-call";

/** Keeps a record of each explained call that was blocked, or whose nested calls failed or were dangerous. */
export function createRecords(pi: ExtensionAPI): Records {
	const records = new Map<string, CallRecord>();
	/** Running calls at any depth, each with the record of its top-level call. */
	const running = new Map<string, Call & { record: CallRecord }>();
	let session: ExtensionContext["sessionManager"] | undefined;
	let saved: { leafId: string | null; results: Map<string, SavedResult> } | undefined;

	return {
		restore(sessionManager) {
			session = sessionManager;
			for (const entry of session.getEntries()) {
				const record = readEntry(entry, ENTRY_TYPE, CallRecord);
				if (record) records.set(record.toolCallId, record);
			}
		},
		callStarted({ toolCallId, toolName, args }) {
			const record = { toolCallId, blocked: false, nestedDangers: [], findings: [] };
			records.set(toolCallId, record);
			running.set(toolCallId, { toolName, args, record });
		},
		nestedCallStarted({ toolCallId, parentToolCallId = "", toolName, args }) {
			const record = running.get(parentToolCallId)?.record;
			if (!record) return;
			running.set(toolCallId, { toolName, args, record });
			record.nestedDangers.push(...dangersOf({ toolName, args }));
		},
		callEnded({ toolCallId, toolName, parentToolCallId, result: returned, isError, durationMs }) {
			const call = running.get(toolCallId);
			if (!call) return;
			running.delete(toolCallId);
			const { record } = call;
			const result: Result = { content: returned?.content ?? [], isError };
			const neverRan = isError && durationMs === undefined;
			const blocked =
				neverRan && isRefusal(result) && (parentToolCallId !== undefined || pi.getActiveTools().includes(toolName));
			if (parentToolCallId !== undefined) {
				const finding = findingOf(toolCallId, call, result, blocked);
				if (finding) record.findings.push(finding);
			} else if (blocked || record.nestedDangers.length > 0 || record.findings.length > 0) {
				record.blocked = blocked;
				pi.appendEntry(ENTRY_TYPE, structuredClone(record));
			}
		},
		find: (toolCallId) => records.get(toolCallId),
		savedResult(toolCallId) {
			if (session && saved?.leafId !== session.getLeafId()) {
				saved = { leafId: session.getLeafId(), results: resultsIn(session) };
			}
			return saved?.results.get(toolCallId);
		},
	};
}

function resultsIn(session: ExtensionContext["sessionManager"]): Map<string, SavedResult> {
	return new Map(
		session
			.getEntries()
			.flatMap((entry) =>
				entry.type === "message" && entry.message.role === "toolResult"
					? [[entry.message.toolCallId, entry.message]]
					: [],
			),
	);
}
