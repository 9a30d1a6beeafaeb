import type { MergedDocument } from "../storage/documents.ts";
import type { Command } from "./commands.ts";
import type { Feature, FeatureCode } from "./host.ts";
import type { KeyTable } from "./keys/binding.ts";
import type { Queue } from "./queue.ts";

/** Code that is loaded when it is wanted: a feature's, or a front end's own. */
type LazyCode<Code> = Pick<Feature<string, Code>, "name" | "load">;

/** Calls `load`, with whatever else a front end must do to have some code. */
type CodeLoader = <Code>(load: () => Promise<Code>) => Promise<Code>;

export type CodeOptions = Readonly<{
  /** Features that only this front end has. */
  features?: readonly Feature[];
  /** Code that is at hand, by name. The rest is loaded when it is first wanted. */
  loaded?: Readonly<Record<string, FeatureCode>>;
  loader?: CodeLoader;
}>;

/** The features that a controller was handed, and as much of their code as has loaded. */
export class Registry {
  readonly features: readonly Feature[];
  #loaded: Map<string, unknown>;
  #loader: CodeLoader;
  #queue: Queue;

  constructor(
    { features = [], loaded = {}, loader = (load) => load() }: CodeOptions,
    queue: Queue,
  ) {
    this.features = features;
    this.#loaded = new Map(Object.entries(loaded));
    this.#loader = loader;
    this.#queue = queue;
  }

  /** A later feature takes a screen's name from an earlier one. */
  ownerOf(screen: string): Feature | undefined {
    return this.features.findLast(({ screens }) =>
      Object.hasOwn(screens, screen)
    );
  }

  receiverOf({ type }: Exclude<Command, string>): Feature | undefined {
    return this.features.find(({ commands }) => commands?.includes(type));
  }

  /** Calls `then` with some code. Later commands wait while it loads. */
  use = <Code>(wanted: LazyCode<Code>, then: (code: Code) => void): void =>
    this.#use([wanted], ([code]) => then(code));

  useAll = (then: (codes: FeatureCode[]) => void): void =>
    this.#use(this.features, then);

  /** Loads every feature, and any other code, while commands go on. */
  async preload(...others: LazyCode<unknown>[]): Promise<void> {
    await this.#load([...this.features, ...others]);
  }

  #use<Code>(
    wanted: readonly LazyCode<Code>[],
    then: (codes: Code[]) => void,
  ): void {
    const codes = wanted.map(({ name }) => this.#loaded.get(name) as Code);
    if (codes.every(Boolean)) this.#queue.run(() => then(codes));
    else this.#queue.wait(() => this.#load(wanted), then);
  }

  #load<Code>(wanted: readonly LazyCode<Code>[]): Promise<Code[]> {
    return Promise.all(wanted.map(async ({ name, load }) => {
      const code = this.#loaded.get(name) ?? await this.#loader(load);
      this.#loaded.set(name, code);
      return code as Code;
    }));
  }
}

/** Returns the documents that a backup carries, beside the games. */
export function documentsIn(
  codes: readonly FeatureCode[],
): MergedDocument<object>[] {
  return codes.flatMap(({ DOCUMENTS = [] }) => DOCUMENTS);
}

export function keyTablesIn(codes: readonly FeatureCode[]): KeyTable[] {
  return codes.flatMap(({ KEYS }) => KEYS ?? []);
}
