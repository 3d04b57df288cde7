import type { Role } from "../../../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "../../../../messages/fr/grammar.ts";
import { roles } from "./roles.ts";

const named = (role: Role) => `« ${roles[role].name} »`;

export const refusals: typeof english = {
  "you-are-dead": "Les fantômes ne peuvent pas faire ça.",
  "not-your-turn": "Ce n’est pas ton tour.",
  "not-your-power": "Tu n’as pas ce pouvoir.",
  "no-shot": "Tu n’as pas de balle à tirer.",
  "targets-required": "Choisis d’abord quelqu’un.",
  "not-targetable": "Tu ne peux pas choisir cette personne.",
  "not-allowed": "Ton rôle ne permet pas ce choix.",
  "cannot-eat-wolf": "Les loups ne se mangent pas entre eux.",
  "not-a-victim": "Seule la victime de cette nuit peut être sauvée.",
  "life-potion-spent": "Il n’y a plus de potion de vie.",
  "death-potion-spent": "Il n’y a plus de poison.",
  "both-potions-on-one": "Une même personne ne peut pas boire les deux potions.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, {
      one: "Choisis exactement # personne.",
      other: "Choisis exactement # personnes.",
    }),
  "repeated-target": "Ne choisis chaque personne qu’une fois.",
  "unexpected": "Ce choix ne correspond pas à cette étape.",
  "already-banned": "Cette personne a déjà perdu son droit de vote.",
  "already-charmed": "Cette personne est déjà charmée.",
  "already-eaten": "Cette personne est déjà la victime de la nuit.",
  "already-sheriff": "L’insigne doit revenir à quelqu’un d’autre.",
  "cannot-charm-self": "Le joueur de flûte doit charmer quelqu’un d’autre.",
  "cannot-eat-self": "Le loup-garou blanc doit choisir un autre loup.",
  "cannot-look-at-self": "La voyante doit sonder quelqu’un d’autre.",
  "cannot-love-self": "Avec ces règles maison, Cupidon ne peut pas être l’un des amoureux.",
  "cannot-protect-twice": "Le salvateur ne peut pas protéger la même personne deux nuits de suite.",
  "cannot-worship-self": "L’enfant sauvage doit prendre quelqu’un d’autre pour modèle.",
  "must-eat-wolf": "Le loup-garou blanc ne dévore que des loups.",
  "only-the-pack-infects": "Seule la victime de la meute peut être infectée.",
  "no-vile-father": "Aucun loup n’a le pouvoir d’infecter.",
  "infection-spent": "L’infection a déjà servi.",
  "no-judge": "Il n’y a pas de juge pour demander un nouveau vote.",
  "judge-powerless": "Le juge a perdu le pouvoir de demander un nouveau vote.",
  "judge-has-no-sign": "Le juge n’a pas encore choisi son signe.",
  "judge-requests-spent": "Le juge ne peut plus demander de vote.",
  "no-servant": "Aucune servante dévouée ne peut reprendre ce rôle.",
  "no-such-card": "Cette carte n’est pas proposée.",
  "thief-must-steal": "Il n’y a que des loups en réserve : le voleur doit en prendre un.",
  "side-required": "Choisis d’abord un camp.",

  "ballots-required": "Il faut au moins une voix pour ce vote.",
  "vote-for-self": "On ne peut pas se désigner soi-même.",
  "cannot-vote": "Cette personne ne vote pas cette fois.",
  "not-a-candidate": "On ne peut pas désigner cette personne.",
  "not-in-the-tie": "Choisis parmi les ex æquo.",
  "votes-twice": "On ne vote qu’une fois.",
  "too-many-votes": ({ most }) => `Le total ne peut pas dépasser ${most} voix.`,
  "tied-election": "Égalité à l’élection. Fais revoter jusqu’à ce que quelqu’un l’emporte.",
  "not-a-vote": "Il n’y a pas de vote en ce moment.",

  "not-the-master": "C’est réservé à la personne qui mène le jeu.",
  "not-dealt": "Distribue d’abord les cartes.",
  "role-not-in-cast": ({ role }) => `Il ne reste plus de carte ${named(role)} dans cette partie.`,

  "no-wolf": "Il faut au moins un loup-garou.",
  "no-villager": "Il faut au moins quelqu’un qui ne soit pas loup-garou.",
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
  "thief-card-count": ({ expected }) =>
    plural(expected, {
      one: "Il faut exactement # carte en réserve pour le voleur.",
      other: "Il faut exactement # cartes en réserve pour le voleur.",
    }),
  "actor-card-count": ({ most }) => `Il faut de 1 à ${most} cartes en réserve pour le comédien.`,
  "forbidden-card": ({ role }) => `La carte ${named(role)} ne peut pas aller dans cette réserve.`,
  "group-too-small": ({ fewest }) =>
    `Il faut au moins ${fewest} joueurs dans chacun des deux groupes du sectaire.`,
};
