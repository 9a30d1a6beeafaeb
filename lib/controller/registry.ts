import type { MergedDocument } from "../storage/documents.ts";
import type { Command } from "./commands.ts";
import type { Feature, FeatureCode } from "./host.ts";
import type { KeyTable } from "./keys/binding.ts";

/** Features' code by their names. */
export type LoadedCode = Readonly<Record<string, FeatureCode>>;

/** The features that a controller was handed, and as much of their code as has loaded. */
export class Registry {
  readonly features: readonly Feature[];
  #loaded: Map<string, unknown>;

  constructor(features: readonly Feature[], loaded: LoadedCode = {}) {
    this.features = features;
    this.#loaded = new Map(Object.entries(loaded));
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

  /** Returns the code of some features: at once, if all of it has loaded. */
  codeOf<Code>(
    features: readonly Feature<string, Code>[],
  ): Code[] | Promise<Code[]> {
    const codes = features.map(({ name }) => this.#loaded.get(name) as Code);
    if (codes.every(Boolean)) return codes;
    return Promise.all(features.map(async ({ name, load }, at) => {
      const code = codes[at] ?? await load();
      this.#loaded.set(name, code);
      return code;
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
