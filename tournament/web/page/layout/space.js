// Sharing the screen among the panels, by how much each has to show.

const LEAST_NEED = 30; // In names. Below it, a panel gains nothing by giving way.
const NARROWEST_LIST = "7rem";
const NARROWEST_STACK = "12.2rem"; // Two columns of names, as each panel is low.
const NARROWEST = "10rem";

/** Set `main`'s grid for these views, whose panels are its children. */
export function shareSpace(main, views) {
  const needs = views.map((view) => Math.max(view.need ?? 0, LEAST_NEED));
  const areas = arrangement(needs);
  const column = (indexes) => {
    const alone = views[indexes[0]].lists ? NARROWEST_LIST : NARROWEST;
    const narrowest = new Set(indexes).size > 1 ? NARROWEST_STACK : alone;
    return `minmax(${narrowest}, ${Math.max(...indexes.map((index) => needs[index]))}fr)`;
  };
  main.style.gridTemplateColumns = areas[0].map((_, across) => column(areas.map((row) => row[across]))).join(" ");
  main.style.gridTemplateAreas = areas.map((row) => `"${row.map((index) => `p${index}`).join(" ")}"`).join(" ");
  [...main.children].forEach((panel, index) => (panel.style.gridArea = `p${index}`));
}

/** Rows of panel numbers. One that needs more than all the rest has them stacked beside it. */
function arrangement(needs) {
  const all = [...needs.keys()];
  if (all.length <= 2) return [all];
  const most = needs.indexOf(Math.max(...needs));
  const rest = all.filter((index) => index !== most);
  const dominates = needs[most] > rest.reduce((sum, index) => sum + needs[index], 0);
  if (dominates) return rest.map((index) => [most, index]);
  return all.length === 3 ? [all] : [all.slice(0, 2), all.slice(2)];
}
