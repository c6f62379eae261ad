// Calls the server with the key that follows the # of this page's link.
export async function call(path, body) {
  let response;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { Authorization: "Bearer " + location.hash.slice(1) },
      body: JSON.stringify(body),
    });
  } catch {
    throw new Error("The server does not answer. Nothing is lost; try again in a moment.");
  }
  const answer = await response.json().catch(() => ({ message: response.statusText }));
  if (!response.ok) {
    throw Object.assign(new Error(answer.message), { refused: response.status === 400 });
  }
  return answer;
}

// Another link to the same server changes only the key.
addEventListener("hashchange", () => location.reload());
