/** Keeps one computed value for as long as its inputs stay the same. */
export class Memo<Value> {
	#inputs: readonly unknown[] | undefined;
	#value: Value | undefined;

	get(inputs: readonly unknown[], compute: () => Value): Value {
		if (!this.#inputs?.every((input, index) => input === inputs[index])) {
			this.#value = compute();
			this.#inputs = inputs;
		}
		return this.#value as Value;
	}
}
