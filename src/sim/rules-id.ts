/**
 * Names the rules and their tuning. Packed inputs, hashes and outcomes are stable only within one id.
 * The digits are a digest of how a fixed set of matches plays out, and a test fails when they no longer are.
 */
export const RULES_ID: string = 'kk-86e161aa'
