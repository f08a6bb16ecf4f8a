import { Controller } from "./controller.ts";

/** A Pod of the manifest: created once, and never replaced. */
export class BarePod extends Controller {
  readonly desired = 1;

  protected sync(): void {
    const { name, metadata } = this.workload;
    this.createPod({ name: metadata.name ? name : this.generateName(name), why: "" });
  }

  protected override enqueue(): void {}
}
