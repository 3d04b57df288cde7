import type { Role } from "../../../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "../../../../messages/fr/grammar.ts";
import { refusalsOf } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const named = (role: Role) => `« ${roles[role].name} »`;

export const refusals: typeof english = {
  ...refusalsOf(roles),
  "peaceful-night": "Personne ne meurt la première nuit.",
  "people-still-play": "Une personne est encore en jeu.",
  "accused-already": "Cette personne est déjà en procès.",
  "nominated-already": "Tu as déjà nommé quelqu’un aujourd’hui.",
  "enough-accused": "Il y a déjà trois accusés.",
  "not-decided": "On peut encore arrêter les loups.",
  "you-are-dead": "Les morts ne peuvent pas faire ça.",
  "said-enough": ({ most }) => `Tu ne peux dire que ${most} choses par jour.`,
  "said-already": "Tu viens de le dire.",
  "cannot-say": "Tu ne peux pas dire cela maintenant. Choisis autre chose.",
  "not-your-power": "Tu n’as pas ce pouvoir.",
  "targets-required": "Choisis d’abord quelqu’un.",
  "not-targetable": "Tu ne peux pas choisir cette personne.",
  "not-allowed": "Ton rôle ne permet pas ce choix.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, {
      one: "Choisis exactement # personne.",
      other: "Choisis exactement # personnes.",
    }),
  "repeated-target": "Tu ne peux pas choisir deux fois la même personne.",
  "unexpected": "Ce choix ne correspond pas à cette étape.",
  "already-sheriff": "Choisis quelqu’un d’autre comme capitaine.",
  "no-such-card": "Cette carte n’est pas proposée.",

  "ballots-required": "Il faut au moins une voix pour ce vote.",
  "not-in-the-tie": "Choisis une des personnes à égalité.",
  "votes-twice": "On ne vote qu’une fois.",
  "too-many-votes": ({ most }) => `Le total ne peut pas dépasser ${most} voix.`,
  "tied-election": "Égalité à l’élection. Fais revoter jusqu’à ce que quelqu’un l’emporte.",
  "not-a-vote": "Il n’y a pas de vote en ce moment.",

  "votes-changed": "Un vote vient de changer. Vérifie à nouveau le résultat.",
  "changes-nothing": "Cela ne changerait rien.",
  "no-groups": "Ce rôle a besoin des deux groupes, et cette partie n’en a pas.",
  "too-many-own-roles": ({ most }) => `Un salon peut avoir jusqu’à ${most} rôles à toi.`,
  "own-roles-share-a-name": "Un autre rôle porte déjà ce nom. Donnes-en un autre à ton rôle.",
  "not-dealt": "Distribue d’abord les cartes.",
  "role-not-in-cast": ({ role }) => `Il ne reste plus de carte ${named(role)} dans cette partie.`,

  "no-wolf": "Il faut au moins un loup-garou.",
  "no-villager": "Il faut au moins un joueur qui ne soit pas loup-garou.",
  "more-roles-than-players": ({ roles, players }) =>
    `Il y a plus de rôles (${roles}) que de joueurs (${players}). Retire un rôle ou ajoute quelqu’un.`,
  "too-many-of-role": ({ role, most }) =>
    plural(most, {
      one: `Il n’y a qu’une carte ${named(role)}, réserve comprise.`,
      other: `Il n’y a que # cartes ${named(role)}, réserve comprise.`,
    }),
  "too-few-of-role": ({ role, fewest }) => `Le rôle ${named(role)} se joue à ${fewest}.`,
  "cards-without-owner": ({ role }) =>
    `Des cartes sont en réserve pour le rôle ${named(role)}, qui ne peut pas s’en servir ici.`,
  "forbidden-card": ({ role }) => `La carte ${named(role)} ne peut pas aller dans cette réserve.`,
};
