@import org.sluport.experiment.report.page.ReliabilityChart
@import org.sluport.metrics.understanding.CalibrationEvaluation.Bin
@param ReliabilityChart chart
<figure class="reliability">
<figcaption>${chart.title()}</figcaption>
<svg viewBox="0 0 300 252" role="img" aria-label="${chart.title()}, against how often it is right">
@for(int tick = 0; tick <= 100; tick += 25)
  <line x1="${chart.x(0)}" x2="${chart.x(100)}" y1="${chart.y(tick)}" y2="${chart.y(tick)}"/>
  <text x="${chart.x(0) - 8}" y="${chart.y(tick) + 4}" text-anchor="end">${tick}</text>
  <text x="${chart.x(tick)}" y="${chart.y(0) + 17}" text-anchor="middle">${tick}</text>
@endfor
<text x="${chart.x(50)}" y="248" text-anchor="middle">confidence, %</text>
<text transform="translate(11 ${chart.y(50)}) rotate(-90)" text-anchor="middle">right, %</text>
<line class="ideal" x1="${chart.x(0)}" y1="${chart.y(0)}" x2="${chart.x(100)}" y2="${chart.y(100)}"/>
<polyline points="${chart.points()}"/>
@for(Bin bin : chart.bins())
  <circle cx="${chart.x(bin.confidence())}" cy="${chart.y(bin.accuracy())}" r="${chart.radius(bin)}"><title>${chart.describe(bin)}</title></circle>
@endfor
</svg>
</figure>
