<hierarchy rotation="0">
<node index="0" class="android.widget.FrameLayout" package="org.example.purse" bounds="[0,0][1080,2200]">
<node index="0" class="android.view.ViewGroup" package="org.example.purse" resource-id="org.example.purse:id/toolbar" bounds="[0,0][1080,150]">
<node index="0" class="android.widget.ImageButton" package="org.example.purse" content-desc="Navigate up" clickable="true" bounds="[0,0][150,150]"/>
<node index="1" class="android.widget.TextView" package="org.example.purse" text="Cards" bounds="[190,30][700,120]"/>
</node>
<node index="1" class="androidx.recyclerview.widget.RecyclerView" package="org.example.purse" resource-id="org.example.purse:id/list" scrollable="true" bounds="[0,150][1080,570]">
<node index="0" class="android.widget.LinearLayout" package="org.example.purse" resource-id="org.example.purse:id/row" clickable="true" bounds="[0,150][1080,290]">
<node index="0" class="android.widget.TextView" package="org.example.purse" text="Giro 7731" resource-id="org.example.purse:id/name" bounds="[0,150][1080,220]"/>
<node index="1" class="android.widget.ImageButton" package="org.example.purse" content-desc="Remove" resource-id="org.example.purse:id/remove" clickable="true" bounds="[0,220][1080,290]"/>
</node>
<node index="1" class="android.widget.LinearLayout" package="org.example.purse" resource-id="org.example.purse:id/row" clickable="true" bounds="[0,290][1080,430]">
<node index="0" class="android.widget.TextView" package="org.example.purse" text="5500 0055 5555 5559" resource-id="org.example.purse:id/name" bounds="[0,290][1080,360]"/>
<node index="1" class="android.widget.ImageButton" package="org.example.purse" content-desc="Remove" resource-id="org.example.purse:id/remove" clickable="true" bounds="[0,360][1080,430]"/>
</node>
<node index="2" class="android.widget.LinearLayout" package="org.example.purse" resource-id="org.example.purse:id/row" clickable="true" bounds="[0,430][1080,570]">
<node index="0" class="android.widget.TextView" package="org.example.purse" text="Vault" resource-id="org.example.purse:id/name" bounds="[0,430][1080,500]"/>
<node index="1" class="android.widget.ImageButton" package="org.example.purse" content-desc="Remove" resource-id="org.example.purse:id/remove" clickable="true" bounds="[0,500][1080,570]"/>
</node>
</node>
<node index="2" class="android.widget.Button" package="org.example.purse" text="Add a card" resource-id="org.example.purse:id/add" clickable="true" bounds="[0,570][1080,640]"/>
</node>
</hierarchy>
