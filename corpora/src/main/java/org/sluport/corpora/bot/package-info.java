/**
 * Rasa projects, Dialogflow ES agents and Alexa interaction models.
 *
 * <p>A bot is kept as the files that it came in. Porting edits only the texts that it translates,
 * so whatever sluport does not understand passes through.
 *
 * <pre>{@code
 * Bot bot = Bot.read(path, new ReadOptions(UTF_8, english, notices));
 * List<Phrase> wanted = bot.phrases(spanish);
 * PortedBot ported = bot.port(spanish, portedUtterances, translationsOfWanted, notices);
 * }</pre>
 */
@NullMarked
package org.sluport.corpora.bot;

import org.jspecify.annotations.NullMarked;
