// Fetches the sheet of pictures once the page is playable. Whatever already names one of them then shows it.
import * as source from "source";

const RETRY_MILLISECONDS = 5000;

export async function addPictures(wait = RETRY_MILLISECONDS) {
  try {
    document.body.insertAdjacentHTML("beforeend", await source.text("sky.svg"));
  } catch {
    setTimeout(() => addPictures(wait * 2), wait);
  }
}
