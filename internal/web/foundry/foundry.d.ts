// What the module adds to Foundry's own types.

import "fvtt-types";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "croupier.connection": { server?: string; campaign?: string };
    "croupier.invitation": string;
    "croupier.posted": { campaign?: string; seq?: number };
    "croupier.money": Partial<import("./wallets.js").Money>;
    "croupier.tokens": Record<string, { server: string; campaign: string; token: string }>;
    "croupier.gamblingSkill": string;
    "croupier.luckPath": string;
    "croupier.gamblingPath": string;
    "croupier.characteristicPath": string;
    "croupier.ranksPath": string;
    "croupier.cashPath": string;
  }

  interface FlagConfig {
    Actor: { croupier: { link: import("./link.js").Link; gambling: number } };
    ChatMessage: { croupier: { campaign: string; seq: number; undone: boolean } };
    User: { croupier: { asking: string } };
  }
}
