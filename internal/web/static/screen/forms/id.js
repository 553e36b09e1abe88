// Ids for labels and their fields.
import { useState } from "preact/hooks";

let made = 0;

/** Preact's own useId can count from 0 again for a field that appears later, whose label then points at another field. */
export const useId = () => useState(() => `field-${++made}`)[0];
