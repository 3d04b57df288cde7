/** The statements that people and bots make in a discussion. */
export const talk = {
  label: "What is being said",
  say: "Say something",
  botsCannotHear: "Bots can’t hear the room. Tap “Say something” to talk to them.",
  byABot: "said by a bot",
  said: (name: string, text: string) => `${name}: “${text}”`,
  board: "Who said what",
  claimsLabel: "Claims",
  noClaims: "Nobody has claimed a role yet.",
  claims: (role: string) => `${role}?`,
  claimedBy: (name: string, role: string) => `${name} says: ${role}`,
  lies: "Who lied",
  noLies: "Nobody lied about a role or a night.",
  liar: (name: string, identity: string) => `${name} was ${identity}, and lied:`,
  wasALie: "That was a lie.",
};
