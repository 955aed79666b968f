<hierarchy rotation="0">
<node index="0" class="android.widget.FrameLayout" package="org.example.purse" bounds="[0,0][1080,2200]">
<node index="0" class="android.view.ViewGroup" package="org.example.purse" resource-id="org.example.purse:id/toolbar" bounds="[0,0][1080,150]">
<node index="0" class="android.widget.ImageButton" package="org.example.purse" content-desc="Navigate up" clickable="true" bounds="[0,0][150,150]"/>
<node index="1" class="android.widget.TextView" package="org.example.purse" text="New card" bounds="[190,30][700,120]"/>
</node>
<node index="1" class="android.widget.EditText" package="org.example.purse" resource-id="org.example.purse:id/number" clickable="true" focusable="true" focused="true" bounds="[0,150][1080,220]"/>
<node index="2" class="android.widget.EditText" package="org.example.purse" text="my own business" resource-id="org.example.purse:id/memo" clickable="true" focusable="true" bounds="[0,220][1080,290]"/>
<node index="3" class="android.widget.Button" package="org.example.purse" text="Keep" resource-id="org.example.purse:id/keep" clickable="true" bounds="[0,290][1080,360]"/>
</node>
</hierarchy>
