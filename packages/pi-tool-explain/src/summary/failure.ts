/** Reads the text of a provider's error. Pi passes it on as the provider's SDK wrote it, most often a status and JSON. */
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { plainLine } from "../text/line.ts";
import { isRecord } from "./json.ts";

const MAX_WORDS_LENGTH = 140;

const MEANINGS = new Map([
	[401, "the provider did not accept the login"],
	[402, "the account has no credit left"],
	[403, "the account may not use this model"],
	[404, "the provider does not offer this model to the account"],
	[429, "the account has reached a rate limit or quota"],
]);

/** How providers say that a model is missing or closed, when their status does not. */
const REFUSALS = [
	/model_?not_?(?:found|supported)|DeploymentNotFound|AccessDenied|ResourceNotFound/i,
	/(?:invalid|unknown|unsupported) model\b|model identifier is invalid/i,
	/\bmodel\b.{0,100}(?:does not exist|not found|not supported|(?:not|no longer) available|decommissioned)/i,
	/(?:not|n't) have access|not allowed to access|on-demand throughput/i,
	// Google gives a model that the account's tier lacks a quota of nothing.
	/\blimit: 0\b/,
];

/** Whether asking this model again is pointless, while another might answer. */
export function isModelRefused(error: string): boolean {
	const status = statusIn(error);
	if (status === 403 || status === 404) return true;
	return (status ?? 0) < 500 && REFUSALS.some((refusal) => refusal.test(error));
}

/** The cause in plain words, to follow a colon. */
export function describeFailure(error: string): string {
	const status = statusIn(error);
	const words = plainLine(providerWords(error), MAX_WORDS_LENGTH).replace(/\.$/, "");
	if (status === undefined) return words || "the provider reported an error";
	const meaning =
		MEANINGS.get(status) ?? (status >= 500 ? "the provider had a server error" : "the provider refused the request");
	return `${meaning} (HTTP ${status}${words ? `: ${words}` : ""})`;
}

function statusIn(error: string): number | undefined {
	const [, status] = /(?:^(?:\w+: )?|^[^{]{0,60}\(|"(?:code|status)": ?)([45]\d\d)\b/.exec(error) ?? [];
	return status === undefined ? undefined : Number(status);
}

/** The innermost message, since a gateway may wrap another's JSON in its own. A web page or broken JSON gives nothing. */
function providerWords(error: unknown): string {
	if (Array.isArray(error)) return providerWords(error[0]);
	if (isRecord(error))
		return providerWords(error.error ?? error.message ?? error.detail) || providerWords(error.message);
	if (typeof error !== "string" || /<(?:!doctype|html)/i.test(error)) return "";
	const start = error.search(/\{\s*"/);
	if (start < 0) return error.replace(/^(?:[^(:]{0,60}\()?[45]\d\d\)?:? (?:status code \(no body\))?/, "");
	return providerWords(attempt((): unknown => JSON.parse(error.slice(start, error.lastIndexOf("}") + 1))));
}
