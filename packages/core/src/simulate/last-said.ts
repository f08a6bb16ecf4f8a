/** What was last said on each subject, so that only changes are recorded. */
export class LastSaid {
  readonly #values = new Map<string, string>();

  /** Also remembers `value` as said. */
  isNews(subject: string, value: string): boolean {
    const isNews = this.#values.get(subject) !== value;
    this.#values.set(subject, value);
    return isNews;
  }
}
