/** The id of both the menu item and the keyboard command. */
export const FILL = 'fill-passphrase';
