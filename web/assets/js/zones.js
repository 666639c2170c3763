// Suggests time zones in a field with list="zones", starting from this browser's own.
"use strict";

for (const field of document.querySelectorAll("input[list=zones]")) {
  field.list.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
  field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}
