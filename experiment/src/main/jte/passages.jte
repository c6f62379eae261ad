@import org.sluport.experiment.report.page.Passages
@param Passages passages
<dl class="readings">
@for(Passages.Passage passage : passages.passages())
  <dt>${passage.role()}</dt>
  <dd>
    <span lang="${passages.language()}" dir="auto">@for(Passages.Piece piece : passage.pieces())@if(piece.part() == Passages.Part.OUTSIDE)${piece.text()}@else<mark class="${piece.part().cssClass() + (piece.disputed() ? " differs" : "")}">${piece.text()}&nbsp;<small>${piece.part().label()}</small></mark>@endif@endfor</span>
    <code class="${passage.senseDisputed() ? "disputed" : null}">${passage.sense()}</code>
  </dd>
@endfor
</dl>
