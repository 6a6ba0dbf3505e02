import { checkView } from "./check-content.ts";
import { newId } from "./ids.ts";
import type { Args, Methods } from "./method.ts";
import { refuse } from "./refusal.ts";
import type { View } from "./shapes.ts";
import type { Team } from "./team.ts";

const TRIGGER_LIFE_MS = 3000;

/** Modals and Home tabs, and the trigger ids that let an app open a modal. */
export class Views {
  private readonly triggers = new Map<string, { user: string; expires: number; used: boolean }>();

  constructor(private readonly team: Team) {}

  newTrigger(user: string): string {
    const id = newId("trigger.");
    this.triggers.set(id, { user, expires: Date.now() + TRIGGER_LIFE_MS, used: false });
    return id;
  }

  readonly methods: Methods = {
    "views.open": { perMinute: 100, run: (args: Args): object => this.open(args) },
    "views.update": { perMinute: 100, run: (args: Args): object => this.update(args) },
    "views.publish": { perMinute: 100, run: (args: Args): object => this.publish(args) },
  };

  private open({ trigger_id, view }: Args): object {
    const trigger = this.triggers.get(trigger_id) ?? refuse("invalid_trigger_id");
    if (trigger.used) refuse("exchanged_trigger_id");
    if (Date.now() > trigger.expires) refuse("expired_trigger_id");
    const modal = checkView("modal", view);
    trigger.used = true;
    return this.show(trigger.user, modal);
  }

  private update({ view_id, view, hash }: Args): object {
    const { modal, home } = this.team.views;
    const [user, shown] = [...modal, ...home].find(([, { id }]) => id === view_id) ?? refuse("not_found");
    return this.show(user, checkView(shown.type, view), shown, hash);
  }

  private publish({ user_id, view, hash }: Args): object {
    const { id } = this.team.user(user_id);
    return this.show(id, checkView("home", view), this.team.views.home.get(id), hash);
  }

  private show(user: string, view: View, replaced?: View, expectedHash?: string): object {
    if (replaced && expectedHash && expectedHash !== replaced.hash) refuse("hash_conflict");
    view.id = replaced?.id ?? view.id;
    this.team.views[view.type].set(user, view);
    this.team.emit("change");
    return { view };
  }
}
