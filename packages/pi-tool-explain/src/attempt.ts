/** For another extension's code and for text of any shape, whose faults must not reach Pi. */
export function attempt<Value>(action: () => Value): Value | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
