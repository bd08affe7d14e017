import { expect, test } from "vitest";
import { describeFailure, isModelRefused } from "../../src/summary/failure.ts";

const json = JSON.stringify;

test.each([
	[
		json({
			error: { message: json({ error: { code: 404, message: "This model is closed to new users." } }), code: 404 },
		}),
		true,
		"the provider does not offer this model to the account (HTTP 404: This model is closed to new users)",
	],
	[
		`Azure OpenAI API error (404): ${json({ code: "DeploymentNotFound", message: "No such deployment." })}`,
		true,
		"the provider does not offer this model to the account (HTTP 404: No such deployment)",
	],
	[
		`403 ${json({ type: "error", error: { type: "permission_error", message: "Not for this key" } })}`,
		true,
		"the account may not use this model (HTTP 403: Not for this key)",
	],
	["403 status code (no body)", true, "the account may not use this model (HTTP 403)"],
	[
		json({ detail: "The 'a' model is not supported with this plan." }),
		true,
		"The 'a' model is not supported with this plan",
	],
	["400 Invalid model: a", true, "the provider refused the request (HTTP 400: Invalid model: a)"],
	["AccessDeniedException: Ask for access first.", true, "AccessDeniedException: Ask for access first"],
	["401 Wrong key sk-proj-abcdefghijkl", false, "the provider did not accept the login (HTTP 401: Wrong key [masked])"],
	[
		`429: ${json({ message: "Slow\n\x1b[2Jdown" })}`,
		false,
		"the account has reached a rate limit or quota (HTTP 429: Slow down)",
	],
	[
		"503 The model is not available now",
		false,
		"the provider had a server error (HTTP 503: The model is not available now)",
	],
	["502 <html><body>Bad gateway</body></html>", false, "the provider had a server error (HTTP 502)"],
	['400 {"error":{"message":"cut sho', false, "the provider refused the request (HTTP 400)"],
	["Connection error: ECONNREFUSED 127.0.0.1:404", false, "Connection error: ECONNREFUSED 127.0.0.1:404"],
	["the reply had no label", false, "the reply had no label"],
])("%s", (error, refused, words) => {
	expect(isModelRefused(error)).toBe(refused);
	expect(describeFailure(error)).toBe(words);
});
