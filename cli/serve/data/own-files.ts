// What Edgesweeper itself keeps in a data folder, beside workerd's rooms.

/** In a backup, until it is complete. */
export const UNFINISHED = "unfinished-backup";
/** The files of deleted rooms that could not be opened. */
export const DAMAGED_FOLDER = "damaged";
/** The site that the running server serves. */
export const SITE_FOLDER = "edgesweeper.site";
