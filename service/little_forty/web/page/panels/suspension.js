// What a suspended player is told. The service refuses them everything but logging out.

/** @import { Notice } from "./messages.js" */

import { logOut } from "./account.js";

export const SUSPENDED = "You have been suspended from playing here.";

/** @returns {Notice} */
export function suspensionNotice() {
  return {
    text: `${SUSPENDED} Your moves stay on this device until that is lifted.`,
    tone: "warning",
    actions: { "Log out": logOut },
  };
}
