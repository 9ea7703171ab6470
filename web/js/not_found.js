// Inlined in 404.html, which is shown at any depth under the site, and so cannot know where the site is.
import { mended } from "./addresses.js";

const DEEPEST = 8;

// The site is the nearest folder above this address that has our manifest.
async function linkToSite() {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, DEEPEST);
  for (; folders.length; folders.pop()) {
    const folder = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${folder}manifest.webmanifest`)).ok) return void (document.getElementById("site").href = folder);
  }
}

const meant = mended(location.href);
document.querySelector("main").hidden = Boolean(meant);
if (meant) location.replace(meant);
else linkToSite().catch(() => {});
