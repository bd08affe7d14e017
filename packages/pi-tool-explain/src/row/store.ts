/** The store of calls. Pi's events fill it, and rows and the recap only read it. */
import { homedir } from "node:os";
import type { SessionEntry, ToolExecutionEndEvent, ToolExecutionStartEvent } from "@earendil-works/pi-coding-agent";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import type { Place } from "../paths.ts";
import type { RenderContext } from "../pi/renderers.ts";
import { isRefusal, type Result } from "../pi/results.ts";
import { blockedOutcome, outcomeOf } from "../tools/explain.ts";
import { type Call, intent, isLive, type Progress } from "./call.ts";
import { CallRecord, findingOf, isWorthSaving, RECORD_ENTRY } from "./records.ts";

/** Holds a call's latest state. A row keeps its slot rather than an id, since some providers reuse ids. */
export interface Slot {
	call: Call;
	/** For a nested call, the slot of the call that the model made. */
	readonly top?: Slot;
	/** How many calls had ended when this one started, and when it ended. */
	startedAfter?: number;
	endedAs?: number;
}

interface Host {
	isActiveTool(toolName: string): boolean;
	save(toolName: string, record: CallRecord): void;
	/** Called when a call has both started and got a row, which another extension's renderer may deny it. */
	onShown(call: Call): void;
}

const NO_RESULT: Result = { content: [], isError: false };

export class CallStore {
	readonly #host: Host;
	/** The calls that have started since the agent last settled, nested ones included, in that order. */
	readonly #started: Slot[] = [];
	#ended = 0;
	/** The calls that are streaming or running, by id. */
	readonly #live = new Map<string, Slot>();
	readonly #withRow = new WeakSet<Slot>();
	#saved: Map<string, CallRecord> | undefined;
	#isRunning = false;
	#place: Place | undefined;

	constructor(host: Host) {
		this.#host = host;
	}

	/** On /resume and /reload, Pi draws rows before the session starts. */
	get isRestored(): boolean {
		return this.#saved !== undefined;
	}

	restore(entries: SessionEntry[]): void {
		const records = entries.flatMap((entry) => readEntry(entry, RECORD_ENTRY, CallRecord) ?? []);
		this.#saved = new Map(records.map((record) => [record.toolCallId, record]));
	}

	recordOf(call: Call): CallRecord | undefined {
		return call.record ?? this.#saved?.get(call.id);
	}

	runStarted(): void {
		this.#isRunning = true;
	}

	runEnded(): void {
		this.#isRunning = false;
		for (const slot of this.#live.values()) slot.call = { ...slot.call, progress: { phase: "abandoned" } };
		this.#live.clear();
	}

	/** Gives the calls since it was last called, in order, and forgets them. */
	takeStarted(): Slot[] {
		return this.#started.splice(0);
	}

	/** A call that is in no run, as an export draws it. */
	callFrom(toolName: string, { toolCallId, args, cwd }: RenderContext, progress: Progress): Call {
		return { id: toolCallId, toolName, args, place: this.#placeAt(cwd), progress };
	}

	/** Pi has made a row: for a call that the model is writing, one that has just started, or one from the session. */
	rowAdded(toolName: string, context: RenderContext): Slot {
		const phase = this.#isRunning ? "streaming" : "abandoned";
		const slot = this.#live.get(context.toolCallId) ?? { call: this.callFrom(toolName, context, { phase }) };
		if (!this.#isRunning) return slot;
		this.#live.set(context.toolCallId, slot);
		if (slot.call.progress.phase === "running") this.#host.onShown(slot.call);
		this.#withRow.add(slot);
		return slot;
	}

	/** Streaming arguments, partial results and the results of saved or aborted calls reach only a row's renderers. */
	rowUpdated(slot: Slot, { args, isPartial, durationMs }: RenderContext, result: Result | undefined): void {
		const { call } = slot;
		const { progress } = call;
		if (progress.phase === "finished") return;
		if (result && !isPartial) {
			slot.call = { ...call, progress: { phase: "finished", result, durationMs } };
			if (isLive(call)) this.#live.delete(call.id);
		} else if (progress.phase === "streaming") slot.call = { ...call, args };
		else if (progress.phase === "running" && result)
			slot.call = { ...call, progress: { ...progress, partial: result } };
	}

	callStarted({ toolCallId: id, parentToolCallId, toolName, args }: ToolExecutionStartEvent, cwd: string): void {
		const progress = { phase: "running", startedAt: performance.now() } as const;
		const call: Call = { id, toolName, args, place: this.#placeAt(cwd), progress, known: {} };
		if (parentToolCallId !== undefined) {
			this.#nestedCallStarted(call, parentToolCallId);
			return;
		}
		const slot = this.#live.get(id) ?? { call };
		slot.call = { ...call, record: { toolCallId: id, blocked: false, nestedDangers: [], findings: [] } };
		slot.startedAfter = this.#ended;
		this.#live.set(id, slot);
		this.#started.push(slot);
		if (this.#withRow.has(slot)) this.#host.onShown(slot.call);
	}

	callEnded({ toolCallId: id, result: returned, isError, durationMs }: ToolExecutionEndEvent): void {
		const slot = this.#live.get(id);
		if (!slot) return;
		this.#live.delete(id);
		slot.endedAs = ++this.#ended;
		const { call, top } = slot;
		const result: Result = { content: returned?.content ?? [], details: returned?.details, isError };
		const neverRan = isError && durationMs === undefined;
		const blocked = neverRan && isRefusal(result) && (top !== undefined || this.#host.isActiveTool(call.toolName));
		if (top) {
			// A script may read thousands of files, so only the outcome of a nested call is kept.
			const outcome = blocked ? blockedOutcome(call, result) : outcomeOf(intent(call), result);
			const known = { intent: intent(call), outcome };
			slot.call = { ...call, known, progress: { phase: "finished", result: NO_RESULT, durationMs } };
			const finding = findingOf(id, known.intent, outcome);
			if (finding) amendRecord(top, ({ findings }) => ({ findings: [...findings, finding] }));
			return;
		}
		const record = call.record && { ...call.record, blocked };
		slot.call = { ...call, record, progress: { phase: "finished", result, durationMs } };
		if (record && isWorthSaving(record)) {
			// A row that Pi makes anew, as after a compaction, finds the record here.
			this.#saved?.set(id, record);
			this.#host.save(call.toolName, record);
		}
	}

	#nestedCallStarted(call: Call, parentId: string): void {
		const parent = this.#live.get(parentId);
		if (!parent) return;
		const slot = { call, top: parent.top ?? parent, startedAfter: this.#ended };
		this.#live.set(call.id, slot);
		this.#started.push(slot);
		const { dangers } = intent(call);
		if (dangers.length === 0) return;
		amendRecord(slot.top, ({ nestedDangers }) => ({ nestedDangers: [...nestedDangers, ...dangers] }));
	}

	/** One object serves every call in a directory. */
	#placeAt(cwd: string): Place {
		if (this.#place?.cwd !== cwd) this.#place = { cwd, home: homedir() };
		return this.#place;
	}
}

function amendRecord(slot: Slot, change: (record: CallRecord) => Partial<CallRecord>): void {
	const { record } = slot.call;
	if (record) slot.call = { ...slot.call, record: { ...record, ...change(record) } };
}
