// Loaded by the hall's page. A phone is better served by the parents' page, unless it asks for the hall.

const isPhone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < 600;
if (isPhone && !new URLSearchParams(location.search).has("hall")) location.replace("/family");
