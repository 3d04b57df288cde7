/** `items.at(-1)`, which TVs from 2022 lack. */
export const lastOf = <Item>(items: readonly Item[]): Item | undefined => items[items.length - 1];

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
