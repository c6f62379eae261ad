@import org.sluport.experiment.report.page.AlignmentChart
@import org.sluport.experiment.results.WordLinks
@param AlignmentChart chart
<svg class="alignment" width="100%" height="${chart.height()}" role="img" aria-label="Lines between the words that translate each other">
@for(WordLinks.Link link : chart.words().links())
  <line x1="41%" x2="59%" y1="${chart.y(link.source())}" y2="${chart.y(link.target())}" opacity="${chart.opacity(link)}"/>
@endfor
@for(int word = 0; word < chart.words().source().size(); word++)
  <text x="39%" y="${chart.y(word)}" text-anchor="end">${chart.words().source().get(word)}</text>
@endfor
@for(int word = 0; word < chart.words().target().size(); word++)
  <text x="61%" y="${chart.y(word)}">${chart.words().target().get(word)}</text>
@endfor
</svg>
