@import org.sluport.experiment.report.page.BarChart
@param BarChart chart
<figure class="bars">
<figcaption>${chart.title()}</figcaption>
@for(BarChart.Bar bar : chart.bars())
  <div>
    <span>${bar.label()}
      @if(bar.note() != null)
        <small class="${bar.note().tone().cssClass()}">${bar.note().text()}</small>
      @endif
    </span>
    <b>${bar.text()}</b>
  </div>
  <svg width="100%" height="12" aria-hidden="true">
    <rect class="${bar.tone().cssClass()}" width="${chart.at(bar.value())}" height="12" rx="3"/>
    @if(bar.low() < bar.high())
      <line x1="${chart.at(bar.low())}" x2="${chart.at(bar.high())}" y1="6" y2="6"/>
      <line x1="${chart.at(bar.low())}" x2="${chart.at(bar.low())}" y1="2" y2="10"/>
      <line x1="${chart.at(bar.high())}" x2="${chart.at(bar.high())}" y1="2" y2="10"/>
    @endif
  </svg>
@endfor
</figure>
