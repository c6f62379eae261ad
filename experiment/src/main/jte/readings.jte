@import java.util.List
@import java.util.Locale
@import org.sluport.experiment.results.Reading
@param List<Reading> readings
<dl class="readings">
@for(Reading reading : readings)
  <dt>${reading.role().name().toLowerCase(Locale.ROOT)}</dt>
  <dd>
    <span lang="${reading.language()}" dir="auto">@for(Reading.Piece piece : reading.pieces())@if(piece.label() == null)${piece.text()}@else<mark class="${piece.disputed() ? "disputed" : null}">${piece.text()} <small>${piece.label()}</small></mark>@endif@endfor</span>
    @if(reading.intent() != null)
      <code class="${reading.intent().disputed() ? "disputed" : null}">${reading.intent().text()}</code>
    @endif
  </dd>
@endfor
</dl>
