/** A request that the game will not grant. Its message is fit to show to whoever asked. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
