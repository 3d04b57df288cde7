/** Only then may a field take the focus unasked. On a phone, the keys would cover the screen. */
export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;
