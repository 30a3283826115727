import { messageOf } from '../pixels/errors.ts';
import { clamp } from '../pixels/math.ts';
import { notify } from './dom.ts';
import { type Built, type Project, preview } from './project.ts';
import { save } from './storage.ts';

const UNDO_STEPS = 200;
const SAVED_UNDO_STEPS = 20;

interface Edit {
  change(project: Project): Project | Promise<Project>;
  /** Edits of one gesture, such as dragging a slider, are one step to undo. */
  readonly gesture?: object;
  /** Moves through the history, in place of adding to it. */
  readonly travel?: () => void;
  readonly select?: number;
}

/** The project, its history and its animation. An edit that does not build is refused, and changes nothing. */
export class Editor {
  project: Project;
  built: Built;
  selected = 0;
  private past: Project[];
  private future: Project[] = [];
  private readonly queue: Edit[] = [];
  private readonly listeners: (() => void)[] = [];
  private gesture?: object;

  constructor(project: Project, built: Built, past: readonly Project[] = []) {
    this.project = project;
    this.built = built;
    this.past = [...past];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Calls `listener` now and after every edit. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  select(index: number): void {
    this.selected = clamp(index, 0, this.project.scene.layers.length - 1);
    for (const listener of this.listeners) listener();
  }

  edit(change: Edit['change'], options: Omit<Edit, 'change'> = {}): void {
    // While one edit builds, a gesture's newer position replaces its older.
    if (this.queue.length > 1 && options.gesture && this.queue.at(-1)?.gesture === options.gesture) this.queue.pop();
    if (this.queue.push({ change, ...options }) === 1) this.work();
  }

  undo(): void {
    this.edit((now) => this.past.at(-1) ?? now, { travel: () => this.past.pop() && this.future.push(this.project) });
  }

  redo(): void {
    this.edit((now) => this.future.at(-1) ?? now, { travel: () => this.future.pop() && this.past.push(this.project) });
  }

  private async work(): Promise<void> {
    for (; this.queue.length > 0; this.queue.shift()) {
      const [edit] = this.queue;
      try {
        const next = await edit.change(this.project);
        if (next !== this.project) this.accept(edit, next, await preview(next));
      } catch (error) {
        notify(messageOf(error));
      }
      this.select(this.selected);
      await new Promise((painted) => setTimeout(painted));
    }
  }

  private accept({ gesture, travel, select }: Edit, project: Project, built: Built): void {
    if (travel) travel();
    else if (!gesture || gesture !== this.gesture)
      [this.past, this.future] = [[...this.past.slice(-UNDO_STEPS), this.project], []];
    Object.assign(this, { project, built, gesture, selected: select ?? this.selected });
    notify('');
    save({ project, past: this.past.slice(-SAVED_UNDO_STEPS) }).catch(() =>
      notify('This browser would not store your work, so save the scene before you leave.'),
    );
  }
}
