/** Gives the action's value, or undefined if it throws. It is for faults that must not reach Pi and need no message. */
export function attempt<Value>(action: () => Value): Value | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
