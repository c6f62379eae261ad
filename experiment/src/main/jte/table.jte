@import java.util.List
@import org.sluport.metrics.report.TextTable
@param TextTable table
<div class="scroll" tabindex="0">
<table>
<thead><tr>
@for(int column = 0; column < table.headings().size(); column++)
<th scope="col" class="${table.isNumeric(column) ? "number" : null}">${table.headings().get(column)}</th>
@endfor
</tr></thead>
<tbody>
@for(List<String> row : table.rows())
<tr>@for(int column = 0; column < row.size(); column++)<td class="${table.isNumeric(column) ? "number" : null}">${row.get(column)}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
