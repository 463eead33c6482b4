"""The five things that a Fate Point buys: Boost, Reroll, Surge, Healing and Tame Magic. Burning is in fate/."""
